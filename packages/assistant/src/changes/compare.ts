import type { Hunk } from '@side-assistant/protocol'
import { MOST_COMPARISONS, markLines } from './mark-lines.ts'

/** Of both texts together. */
const MOST = { lines: 60_000, chars: 2_000_000 }
const CONTEXT_LINES = 3
const LINE_FEED = 10

export interface Comparison {
  hunks: Hunk[]
  /** The lines of the diff that `hunks` leave out. */
  omitted: number
  /** About 1 for as much work as the host may be held up by. */
  cost: number
}

const plain = (text: string) => text && `${text.replaceAll('\r\n', '\n')}${text.endsWith('\n') ? '' : '\n'}`

export function countLines(text: string): number {
  let count = text && !text.endsWith('\n') ? 1 : 0
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === LINE_FEED) count++
  return count
}

/** Without the lines that both start and end with, but for some context. */
function middles(before: string, after: string) {
  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++
  while (
    tail < shorter - head &&
    before.charCodeAt(before.length - tail - 1) === after.charCodeAt(after.length - tail - 1)
  )
    tail++
  let end = before.length - tail
  for (let line = 0; line <= CONTEXT_LINES; line++) {
    head = head > 1 ? before.lastIndexOf('\n', head - 2) + 1 : 0
    end = before.indexOf('\n', end) + 1 || before.length
  }
  return {
    skipped: countLines(before.slice(0, head)),
    removed: before.slice(head, end),
    added: after.slice(head, after.length - before.length + end),
  }
}

/** The changed lines with their context. `skipped` lines of the new text come before `marked`. */
function hunksIn(marked: string[], skipped: number): Hunk[] {
  const hunks: Hunk[] = []
  let [line, end] = [skipped + 1, 0]
  for (const [at, text] of marked.entries()) {
    if (text[0] !== ' ') {
      const start = Math.max(at - CONTEXT_LINES, 0)
      if (hunks.length === 0 || start > end) hunks.push({ line: line - (at - start), lines: [] })
      const lines = hunks.at(-1)?.lines ?? []
      const last = Math.min(at + CONTEXT_LINES + 1, marked.length)
      for (end = Math.max(start, end); end < last; end++) lines.push(marked[end] ?? '')
    }
    if (text[0] !== '-') line++
  }
  return hunks
}

const linesOf = (text: string, most?: number) => (text ? text.slice(0, -1).split('\n', most) : [])

/** Line endings do not count. Texts that cannot be compared in time are shown as one replacing the other, up to `mostLines`. */
export function compare(before: string, after: string, mostLines: number): Comparison {
  const [old, now] = [plain(before), plain(after)]
  const size = (before.length + after.length) / MOST.chars
  if (old === now) return { hunks: [], omitted: 0, cost: size }
  const { skipped, removed, added } = middles(old, now)
  const count = countLines(removed) + countLines(added)
  const isComparable = removed !== '' && added !== '' && count <= MOST.lines
  const { marked, comparisons = 0 } = isComparable ? markLines(linesOf(removed), linesOf(added)) : {}
  const cost = size + count / MOST.lines + comparisons / MOST_COMPARISONS
  if (marked) return { hunks: hunksIn(marked, skipped), omitted: 0, cost }
  const lines = [
    ...linesOf(removed, mostLines).map((line) => `-${line}`),
    ...linesOf(added, mostLines).map((line) => `+${line}`),
  ]
  return { hunks: [{ lines, ...(skipped > 0 && { line: skipped + 1 }) }], omitted: count - lines.length, cost }
}
