import { clipEnd, clipStart, oneLine } from './text.ts'
import type { Call, Step } from './timeline.ts'

const CONCLUSION_CHARS = 200
const SCANNED_CHARS = 2000
const CODE_FENCE = /^[ \t]*(```|~~~)[\s\S]*?(?:^[ \t]*\1|(?![\s\S]))/gm
const HEADING = /^#{1,6}\s/
const LINE_MARKUP = /^(?:#{1,6}|[-*+>]|\d+[.)])\s+/
/** Inline code and abbreviations come first so that their full stops are stepped over. */
const SENTENCE_END = /`[^`]*`|\b(?:e\.g|i\.e|vs|cf|approx|Mrs?|Dr)\.|([。！？]+[”’」』）]*|[.!?]+["'”’)]*(?=\s|$))/gi

function sentencesOf(line: string): string[] {
  const sentences: string[] = []
  let start = 0
  for (const match of line.matchAll(SENTENCE_END)) {
    if (!match[1]) continue
    const end = match.index + match[0].length
    sentences.push(line.slice(start, end))
    start = end
  }
  return [...sentences, line.slice(start)].filter((sentence) => sentence.trim())
}

/** Headings count only where there is no other prose. */
function proseLines(markdown: string): string[] {
  const lines = markdown
    .replace(CODE_FENCE, '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
  const body = lines.filter((line) => !HEADING.test(line))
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

function gistOf({ text, calls, reasoning, retry, done }: Step): string {
  if (text.trim()) return sentencesOf(proseLines(clipEnd(text, SCANNED_CHARS))[0] ?? '')[0] ?? text
  if (calls.length > 0) return toolsUsed(calls)
  if (retry) return `Retrying after: ${retry.failure.message}`
  const lastThought = sentencesOf(proseLines(clipStart(reasoning, SCANNED_CHARS)).at(-1) ?? '').at(-1)
  if (lastThought) return `${done ? 'Thought' : 'Thinking'}: ${lastThought}`
  return done ? 'No reply.' : 'Waiting for the model.'
}

/** One sentence of at most 200 characters: the reply's first, else the tools used, else the latest thought. */
export function conclusionOf(step: Step): string {
  return oneLine(gistOf(step), CONCLUSION_CHARS)
}
