import { homedir, tmpdir } from 'node:os'
import * as v from 'valibot'

const PLACEHOLDER = '(left out of the recording)'

/** Whose messages stay whole. The notice that a subagent has ended is kept because it is parsed. */
const KEPT_SOURCES = ['user', 'model', 'tool', 'subagent-settled']

const Message = v.looseObject({ content: v.array(v.unknown()), source: v.looseObject({ kind: v.string() }) })
const Tool = v.looseObject({ name: v.string(), description: v.string(), parameters: v.looseObject({}) })

/** Around the summary of a compaction, and the scripted summary itself. */
const isKeptLine = (line: string) => /^(<\/?compacted-summary>|Scripted summary\.)$/.test(line)

function withoutProse(key: string, value: unknown): unknown {
  if (key !== 'text' || typeof value !== 'string') return value
  const lines = value.split('\n')
  return (lines.every(isKeptLine) ? lines : [PLACEHOLDER, ...lines.filter(isKeptLine)]).join('\n')
}

function withoutPrompts(_key: string, value: unknown): unknown {
  if (v.is(Tool, value)) return { name: value.name, description: PLACEHOLDER, parameters: {} }
  const isDshsOwn = v.is(Message, value) && !KEPT_SOURCES.includes(value.source.kind)
  return isDshsOwn ? JSON.parse(JSON.stringify(value, withoutProse)) : value
}

/** A log with every row in its place, less DSH's prompts and this machine's paths. */
export function scrub(log: string, workspace: string): string {
  const scrubbed = log
    .replaceAll(workspace, '/project')
    .replace(/^.+$/gm, (row) => JSON.stringify(JSON.parse(row), withoutPrompts))
    .replace(/http:\/\/127\.0\.0\.1:\d+/g, 'http://model.invalid')
  const leak = [homedir(), tmpdir()].find((folder) => scrubbed.includes(`${folder}/`))
  if (leak) throw new Error(`The log still names ${leak}`)
  return scrubbed
}
