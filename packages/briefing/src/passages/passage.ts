import { clipMiddle } from '@side-assistant/progress'
import { maskSecrets } from '@side-assistant/secrets'

/** A sentence or a line: what is kept or left out as one. */
export interface Passage {
  /** With the space ahead of it, if it goes on from the passage before. */
  text: string
  startsLine: boolean
  /** Its place in the text. */
  index: number
  /** It only leads up to the next, as a heading does, and is not told without it. */
  leadsOn?: boolean
}

/** With where it would stand if the text were in order of importance, roughly in characters. */
export type Ranked = Passage & { rank: number }

/** A longer sentence or line is in parts, so that it need not be left out whole. */
const LONGEST = 320
const PART = /.{1,240}$|.{80,240}(?:[;,|；，、](?=\s|\p{sc=Han})| &&)|.{80,240}(?=\s)|.{1,240}/gsu

export const partsOf = (text: string): string[] => (text.length > LONGEST ? (text.match(PART) ?? []) : [text])

/** Longer than a private key. */
export const MASKING_MARGIN = 8000

/** Masked before it is cut, since a cut can part a credential from what gives it away. */
export const maskedEnds = (text: string, maxChars: number): string =>
  clipMiddle(maskSecrets(clipMiddle(text, maxChars + MASKING_MARGIN)), maxChars)

/** Of a text with more lines, or a line with more sentences, as many at its ends are read. */
const MOST_PASSAGES = 3000

export function endsOf(passages: string[]): string[] {
  if (passages.length <= MOST_PASSAGES) return passages
  const half = MOST_PASSAGES / 2
  return [...passages.slice(0, half - 1), `${passages[half - 1]} …`, ...passages.slice(-half)]
}

/** Only the two ends of a text that could never fit are read. Each line's white space is collapsed. */
export const linesOf = (text: string, maxChars: number): string[] =>
  endsOf(maskedEnds(text, maxChars).split(/[\n\r\u2028\u2029]+/)).map((line) =>
    line.replace(/\s{2,}|[^\S ]/g, ' ').trim(),
  )

export const saysSomething = (text: string): boolean => /[\p{L}\p{N}]/u.test(text)

export const byRank = <Item extends Ranked>(passages: Item[]): Item[] => passages.sort((a, b) => a.rank - b.rank)

export const lengthOf = (passages: Passage[]): number => passages.reduce((sum, { text }) => sum + text.length, 0)

/** The kept passages of a text that has `total`, in their order, with a mark at each gap. */
export function joinPassages(kept: Passage[], total: number, indent: string): string {
  let next = 0
  let joined = ''
  for (const { text, startsLine, index } of kept.toSorted((a, b) => a.index - b.index)) {
    const gap = index > next ? ' …' : ''
    if (!joined) joined = `${gap && '… '}${text.trimStart()}`
    else joined += startsLine ? `${gap}\n${indent}${text}` : gap ? `${gap} ${text.trimStart()}` : text
    next = index + 1
  }
  return next < total ? `${joined} …` : joined
}
