import stripAnsi from 'strip-ansi'
import { byRank, lengthOf, linesOf, type Passage, partsOf, saysSomething } from './passage.ts'

const TALLY = /\b\d+ (?:pass|fail|error|warning|problem|test|file)\w*\b|\b(?:pass|fail)\w*:? +\d+\b/i
const TROUBLE =
  /error|fail|fatal|panic|exception|conflict|denied|reject|timed out|cannot|can't|could not|not found|no such|错误|錯誤|失败|失敗|无法|找不到|[✗✘❌]/i
/** Each line of trouble, and each line that looks like an earlier one, falls back by this. */
const FALL = { trouble: 40, alike: 250 }
const SHAPE_CHARS = 16
const STREAM_MARK = /^\[stderr\]$/m

function withoutRepeats(lines: string[]): string[] {
  let start = 0
  return lines.flatMap((line, index) => {
    if (line === lines[index + 1]) return []
    const times = index + 1 - start
    start = index + 1
    return times > 1 ? `${line} (×${times})` : line
  })
}

function passagesIn(text: string, maxChars: number): Passage[] {
  return withoutRepeats(linesOf(text, maxChars).filter(saysSomething))
    .flatMap((line) => partsOf(line).map((text, place) => ({ text, startsLine: place === 0 })))
    .map((passage, index) => ({ ...passage, index }))
}

/** Each passage's distance from the nearer end, in characters. */
function withDistance(passages: Passage[]) {
  const length = lengthOf(passages)
  let offset = 0
  return passages.map((passage) => {
    const ahead = offset
    offset += passage.text.length
    return { ...passage, rank: Math.min(ahead, length - offset + 1) }
  })
}

/** A command's lines from both ends inward, since what it is for often comes after a long script. */
export const rankCommand = (command: string, maxChars: number): Passage[] =>
  byRank(withDistance(passagesIn(command, maxChars)))

/** A tool's lines, most telling first: tallies, the first signs of trouble, then both ends. Repeats come late. */
export function rankOutput(output: string, maxChars: number): Passage[] {
  const shapes = new Map<string, number>()
  let troubles = 0
  return byRank(
    withDistance(passagesIn(stripAnsi(output).replace(STREAM_MARK, ''), maxChars)).map((line) => {
      const shape = line.text.replace(/\d+/g, '').slice(0, SHAPE_CHARS)
      const alike = shapes.get(shape) ?? 0
      shapes.set(shape, alike + 1)
      const rank = TALLY.test(line.text)
        ? line.rank / 20
        : Math.min(100 + line.rank, TROUBLE.test(line.text) ? 20 + FALL.trouble * troubles++ : Number.POSITIVE_INFINITY)
      return { ...line, rank: rank + FALL.alike * Math.log2(1 + alike) }
    }),
  )
}
