import { excerptOf } from './excerpt.ts'
import type { Concept } from './query.ts'
import { rank, weigh } from './rank.ts'
import type { SentenceIndex } from './sentence-index.ts'
import { sentenceAt } from './sentences.ts'
import { termsOf } from './terms.ts'

const CANDIDATES = 150
/** People ask for particulars. A sentence gains this for a number or name that at most so many sentences have. */
const PARTICULAR = { gain: 1.2, sentences: 3 }
/** A long sentence holds words by chance: each term costs it this share. */
const LENGTH_COST = 0.003
/** What is left to a sentence that a better hit already shows. */
const REPEAT_SHARE = 0.7

export interface Hit {
  /** Counts from 1 across turns. */
  step: number
  excerpt: string
  /** Comparable only within one search. */
  score: number
}

interface Search {
  concepts: Concept[]
  indexes: SentenceIndex[]
  textOf(step: number): string
  limit: number
  excerptChars: number
}

/** The best sentence of each of the best steps. */
export function searchIndexes({ concepts, indexes, textOf, limit, excerptChars }: Search): Hit[] {
  const weighted = weigh(concepts, indexes)
  const wanted = new Set(weighted.flat().flatMap(({ terms }) => terms))
  const isParticular = (term: string) =>
    !wanted.has(term) &&
    /\d|[./_]/.test(term) &&
    indexes.every((index) => index.frequency(term) <= PARTICULAR.sentences)

  const matches = indexes
    .flatMap((index) => rank(index, weighted, Math.max(CANDIDATES, 4 * limit)))
    .map((candidate) => {
      const sentence = sentenceAt(textOf(candidate.step), candidate.start)
      const terms = termsOf(sentence)
      const gain = terms.some(isParticular) ? PARTICULAR.gain : 1
      return { ...candidate, sentence, score: (candidate.score * gain) / (1 + LENGTH_COST * terms.length) }
    })

  const steps = new Map<number, (typeof matches)[number]>()
  const shown = new Set<string>()
  for (const match of matches.sort(bestThenNewest)) {
    if (steps.has(match.step)) continue
    steps.set(match.step, shown.has(match.sentence) ? { ...match, score: match.score * REPEAT_SHARE } : match)
    shown.add(match.sentence)
  }
  return [...steps.values()]
    .sort(bestThenNewest)
    .slice(0, limit)
    .map(({ step, start, score }) => ({ step, excerpt: excerptOf(textOf(step), start, wanted, excerptChars), score }))
}

const bestThenNewest = (a: Omit<Hit, 'excerpt'>, b: Omit<Hit, 'excerpt'>) => b.score - a.score || b.step - a.step
