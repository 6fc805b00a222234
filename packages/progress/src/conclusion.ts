import { isCourtesy, sentencesOf } from './sentences.ts'
import { clipEnd, clipStart, oneLine, withoutFences } from './text.ts'
import type { Call, Step } from './timeline.ts'

const CONCLUSION_CHARS = 200
const SCANNED_CHARS = 2000
const CODE_FENCE = /^[ \t]*(```|~~~)[\s\S]*?(?:^[ \t]*\1|(?![\s\S]))/gm
const HEADING_OR_ROW = /^(?:#{1,6}\s|\|)/
const LINE_MARKUP = /^(?:#{1,6}|[-*+>]|\d+[.)])\s+/
/** "Done." may be all there is to say, but if there is more, the substance is there. */
const THIN = /^(?:(?:[\p{sc=Latin}'’-]+[\s,.!]+){1,2}|[\p{sc=Han}，]{1,5}[。！])$/u
const LEAD_IN = /[:：]$/
const ANNOUNCEMENT = /^here(?:['’]s| is| are).*:$|^(?:now,? )?let me .{0,60}summar.{0,60}[:.]$/i

/** Headings and tables count only where there is no other prose. */
function proseLines(markdown: string): string[] {
  const lines = markdown
    .replace(CODE_FENCE, '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
  const body = lines.filter((line) => !HEADING_OR_ROW.test(line))
  return (body.length > 0 ? body : lines).map((line) =>
    line.replace(LINE_MARKUP, '').replace(/(?<![/`\w])\*\*([^*/`][^*]*)\*\*/g, '$1'),
  )
}

function toolsUsed(calls: Call[]): string {
  const counts = new Map<string, number>()
  for (const { name } of calls) counts.set(name, (counts.get(name) ?? 0) + 1)
  const names = Array.from(counts, ([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(', ')
  const failed = calls.filter(({ result }) => result?.failed).length
  return `${calls.every(({ result }) => result) ? 'Used' : 'Using'} ${names}${failed ? ` (${failed} failed)` : ''}.`
}

/** The first sentence that says something, with those that lead up to it. */
export function substanceOf(text: string): string {
  const all = proseLines(clipEnd(text, SCANNED_CHARS))
    .flatMap(sentencesOf)
    .map((sentence) => sentence.trim())
  const said = all.filter((sentence) => !isCourtesy(sentence) && !ANNOUNCEMENT.test(sentence))
  const end = said.findIndex((sentence) => !THIN.test(sentence) && !LEAD_IN.test(sentence))
  const kept = said.length > 0 ? said.slice(0, end < 0 ? undefined : end + 1) : all
  const prose = kept.join(' ').replace(/(?<=[。！？：”]) (?=\p{sc=Han})/gu, '')
  return prose || withoutFences(text).trim() || text
}

function gistOf({ text, calls, reasoning, retry, done }: Step): string {
  if (text.trim()) return substanceOf(text)
  if (calls.length > 0) return toolsUsed(calls)
  if (retry) return `Retrying after: ${retry.failure.message}`
  const lastThought = sentencesOf(proseLines(clipStart(reasoning, SCANNED_CHARS)).at(-1) ?? '').at(-1)
  if (lastThought) return `${done ? 'Thought' : 'Thinking'}: ${lastThought}`
  return done ? 'No reply.' : 'Waiting for the model.'
}

/** At most 200 characters: the substance that the reply opens with, else the tools used, else the latest thought. */
export function conclusionOf(step: Step): string {
  return oneLine(gistOf(step), CONCLUSION_CHARS)
}
