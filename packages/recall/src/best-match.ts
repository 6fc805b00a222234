import { sliceWhole } from './passages.ts'
import type { Concept } from './query.ts'
import { eachTerm, type Term } from './terms.ts'

/** Terms count together only within one sentence and this many characters. */
const WINDOW_CHARS = 200
/** What a term is worth elsewhere in the passage, and what two gain by following each other as in the query. */
const CONTEXT_SHARE = 0.25
const PHRASE_SHARE = 0.3

export interface WeightedConcept extends Concept {
  weight: number
}

export interface Match {
  score: number
  start: number
  end: number
}

type Occurrence = Term & { concept: WeightedConcept }

/**
 * The sentence of a passage that has most of the query. Look-alike lines share most of their words, so a passage
 * that has every term somewhere must lose to one that has them together.
 */
export function bestMatch(passage: string, conceptsByTerm: Map<string, WeightedConcept[]>): Match | undefined {
  const found: Occurrence[] = []
  eachTerm(passage, (term) => {
    for (const concept of conceptsByTerm.get(term.text) ?? []) found.push({ ...term, concept })
  })
  let best: Match | undefined
  found.forEach((first, start) => {
    let end = start
    while (found[end]?.sentence === first.sentence && (found[end]?.at ?? 0) - first.at < WINDOW_CHARS) end++
    const window = found.slice(start, end)
    const score = weightOf(window) + PHRASE_SHARE * weightOf(window.filter(continuesPhrase))
    if (!best || score > best.score) best = { score, start: first.at, end: window.at(-1)?.at ?? first.at }
  })
  return best && { ...best, score: best.score + CONTEXT_SHARE * weightOf(found) }
}

function weightOf(occurrences: Occurrence[]): number {
  let sum = 0
  for (const concept of new Set(occurrences.map((occurrence) => occurrence.concept))) sum += concept.weight
  return sum
}

function continuesPhrase({ word, concept }: Occurrence, index: number, window: Occurrence[]): boolean {
  const previous = window[index - 1]
  return previous?.word === word - 1 && previous.concept.word === concept.word - 1
}

/** One line around the match, with more after it than before, since a value usually follows its name. */
export function excerptOf(text: string, { start, end }: Match, maxChars: number): string {
  const room = maxChars - 2
  const earliest = Math.max(start - Math.floor(Math.max(room - (end - start), 0) * 0.4), 0)
  const lead = text.slice(earliest, start)
  // From the start of its line or sentence where that is near, else from the start of a word.
  const sentence = /^.*(?:\n|[。！？；]|[.!?] )/s.exec(lead)?.[0].length
  const from = earliest + (sentence ?? (earliest > 0 ? lead.indexOf(' ') + 1 : 0))
  const body = sliceWhole(text, from, from + room - 1)
    .replace(/\s+/g, ' ')
    .trim()
  return `${from > 0 && sentence === undefined ? '…' : ''}${body}${from + room - 1 < text.length ? '…' : ''}`
}
