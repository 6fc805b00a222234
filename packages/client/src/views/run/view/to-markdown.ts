import type { Changes } from '@side-assistant/protocol'
import { baselineOf, nameOf } from './file-words.ts'
import { factsOf, type Row, type Section } from './sections.ts'
import type { Total } from './totals.ts'
import type { RunText } from './words.ts'

/** Text of the run stays text wherever this is pasted. */
const escaped = (text: string) =>
  text
    .replace(/[\\`*_[\]<>&|~$]/g, '\\$&')
    .replace(/^([ \t]*)([#+=-])/gm, '$1\\$2')
    .replace(/^([ \t]*\d+)([.)])/gm, '$1\\$2')

function code(text: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length))
  const [fence, gap] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : '']
  return fence + gap + text.replace(/[\r\n]+/g, ' ') + gap + fence
}

function itemOf(row: Row, words: RunText): string {
  const { title, isCode } = row
  const facts = factsOf(row, words)
  const body = isCode ? code(title) : escaped(title).replace(/\s*[\r\n]\s*/g, '\n  ')
  return `- ${body}${facts && ` (${escaped(facts)})`}`
}

export interface Shown {
  title: string
  totals: Total[]
  sections: Section[]
  changes?: Changes | 'unknown'
}

function filesOf(changes: Changes | 'unknown', words: RunText) {
  if (changes === 'unknown') return [words.filesNotRead]
  const items = changes.files.map((file) => `- ${code(nameOf(file))} (${words.fileKinds[file.kind]})`)
  return [
    items.join('\n') || words.noChanges,
    changes.moreFiles && words.moreFiles(changes.moreFiles),
    baselineOf(changes, words),
  ]
}

/** All that the Run view lists, folded or not. Diffs are left out. */
export function toMarkdown({ title, totals, sections, changes }: Shown, words: RunText): string {
  const figures = totals.map(({ label, value, note }) => `- ${label}: ${value}${note ? ` (${note})` : ''}`)
  const lists = sections.flatMap(({ name, rows, total }) => [
    `## ${words.sections[name]}`,
    total > rows.length && words.notListed(total - rows.length),
    rows.map((row) => itemOf(row, words)).join('\n'),
  ])
  const files = changes ? [`## ${words.changedFiles}`, ...filesOf(changes, words)] : []
  return `${[`# ${title}`, figures.join('\n'), ...lists, ...files].filter(Boolean).join('\n\n')}\n`
}
