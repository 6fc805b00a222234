import { isCourtesy, sentencesOf } from '@side-assistant/progress'
import { byRank, endsOf, lengthOf, linesOf, type Passage, partsOf, type Ranked, saysSomething } from './passage.ts'

export interface Sentence extends Passage {
  /** `lead` opens a paragraph or an item of a list, or is a heading. */
  role: 'lead' | 'body' | 'row' | 'code'
  /** The characters ahead of it. */
  offset: number
}

const FENCE = /^(?:```|~~~)/

export function sentencesIn(markdown: string, maxChars: number): Sentence[] {
  const sentences: Sentence[] = []
  let offset = 0
  let isCode = false
  for (const line of linesOf(markdown, maxChars)) {
    const isFence = FENCE.test(line)
    if (isFence && line.lastIndexOf(line.slice(0, 3)) < 3) isCode = !isCode
    else if (saysSomething(line) || (line && isCode)) {
      const kind = isCode ? 'code' : line.startsWith('|') ? 'row' : undefined
      for (const [place, text] of (kind ? [line] : endsOf(sentencesOf(line))).flatMap(partsOf).entries()) {
        const role = kind ?? (place === 0 ? 'lead' : 'body')
        sentences.push({ text, startsLine: place === 0, index: sentences.length, role, offset })
        offset += text.length
      }
    }
  }
  return sentences
}

/** How far a sentence falls back for each character ahead of it, and from the start. */
const FALL = { lead: [0.35, 0], body: [0.8, 100], row: [0.7, 200], code: [1.5, 1500] } as const
/** A reply ends on what is left to do or to decide, which counts as if it came this far in. */
const CLOSE_RANK = 150

/** A heading, a line that ends in a colon, or a bare "Done." The head of a table leads on too. */
const LEADS_ON = /^#|[:：]\**$|^\W{0,20}\p{sc=Latin}+(?: \p{sc=Latin}+)? ?[.!]\W*$|^\p{sc=Han}{1,5}[。！]$/u

/** The agent's words, most telling first: the opening, the close, the lead of each point, the detail, and last the code. */
export function rankProse(markdown: string, maxChars: number): Passage[] {
  const all = sentencesIn(markdown, maxChars)
  const start = all.findIndex(({ text }) => !isCourtesy(text))
  const said = all.slice(Math.max(start, 0))
  const length = lengthOf(all)
  const leadsOn = said.map(
    ({ text, role }, index) =>
      index < said.length - 1 &&
      (role === 'row' ? said[index - 1]?.role !== 'row' : role !== 'code' && LEADS_ON.test(text.trim())),
  )
  const opening = leadsOn.indexOf(false)
  let rank = 0
  const backwards = said.toReversed().map(({ text, startsLine, role, offset }, back): Ranked => {
    const index = said.length - 1 - back
    const [slope, base] = FALL[role]
    const fromEnd = role === 'code' ? Number.POSITIVE_INFINITY : CLOSE_RANK + 2 * (length - offset - text.length)
    if (!leadsOn[index]) rank = index === opening ? 0 : Math.min(base + slope * offset, fromEnd)
    return { text, startsLine, index, rank, leadsOn: leadsOn[index] }
  })
  return byRank(backwards.reverse())
}

/** Words that are still being written, newest first. */
export const rankNewest = (markdown: string, maxChars: number): Passage[] => sentencesIn(markdown, maxChars).reverse()
