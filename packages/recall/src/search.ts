import { excerptOf, type Span, spanOf } from './excerpt.ts'
import type { HitKind } from './parts.ts'
import type { Concept } from './query.ts'
import { type Filter, rank, type WeightedForm, weigh } from './rank.ts'
import type { SentenceIndex } from './sentence-index.ts'
import { sentenceAt } from './sentences.ts'
import { hasCjk, termsOf } from './terms.ts'

const CANDIDATES = 150
/** People ask for particulars. A sentence gains this for a number or name that at most so many sentences have. */
const PARTICULAR = { gain: 1.2, sentences: 3 }
/** A long sentence holds words by chance: each term costs it this share. */
const LENGTH_COST = 0.003
/** What is left to a sentence that a better hit already shows. */
const REPEAT_SHARE = 0.7
/** A further sentence of a step is a hit if it scores this much of the step's best, and keeps this share for each before it. */
const FURTHER = { least: 0.6, share: 0.95 }
const UNTRANSLATED_POWER = 0.5

export interface Hit {
  /** Counts from 1 across turns. */
  step: number
  kind: HitKind
  excerpt: string
  /** Comparable only within one search. */
  score: number
}

export interface Search {
  concepts: Concept[]
  indexes: SentenceIndex[]
  admits: Filter
  textOf(step: number, place: number): string
  limit: number
  excerptChars: number
}

/** The best sentences, less those that a better hit's excerpt holds. */
export function searchIndexes({ concepts, indexes, admits, textOf, limit, excerptChars }: Search): Hit[] {
  const weighted = weigh(concepts, indexes)
  const wanted = new Set(weighted.flat().flatMap(({ terms }) => terms))
  const isParticular = (term: string) =>
    !wanted.has(term) &&
    /\d|[./_]/.test(term) &&
    indexes.every((index) => index.frequency(term) <= PARTICULAR.sentences)

  const latinGain = untranslatedGain(weighted)

  const matches = indexes
    .flatMap((index) => rank(index, weighted, Math.max(CANDIDATES, 4 * limit), admits))
    .map((candidate) => {
      const sentence = sentenceAt(textOf(candidate.step, candidate.place), candidate.start)
      const terms = termsOf(sentence)
      const gain = (terms.some(isParticular) ? PARTICULAR.gain : 1) * (hasCjk(sentence) ? 1 : latinGain)
      return { ...candidate, sentence, score: (candidate.score * gain) / (1 + LENGTH_COST * terms.length) }
    })

  const taken = new Map<number, { place: number; span: Span; score: number }[]>()
  const shown = new Set<string>()
  const hits = matches.sort(bestThenNewest).flatMap(({ step, place, kind, start, sentence, score }) => {
    const better = taken.get(step) ?? []
    if (score < (better[0]?.score ?? 0) * FURTHER.least) return []
    const end = start + sentence.trimEnd().length
    const beside = better.filter((hit) => hit.place === place)
    if (beside.some(({ span }) => span.from <= start && end <= span.to)) return []
    const { from, to } = spanOf(textOf(step, place), start, wanted, excerptChars)
    // It stops where a better excerpt starts, to show no text twice.
    const span = { from, to: Math.min(to, ...beside.map((hit) => hit.span.from).filter((next) => next >= end)) }
    const share = (shown.has(sentence) ? REPEAT_SHARE : 1) * FURTHER.share ** better.length
    taken.set(step, [...better, { place, span, score }])
    shown.add(sentence)
    return { step, place, kind, span, score: score * share }
  })
  return hits
    .sort(bestThenNewest)
    .slice(0, limit)
    .map(({ step, place, kind, span, score }) => ({ step, kind, excerpt: excerptOf(textOf(step, place), span), score }))
}

/**
 * A sentence without Chinese cannot hold a word that has no translation. Left at that, any Chinese look-alike
 * would beat the English fact, so it is forgiven a part of what it could not match.
 */
function untranslatedGain(concepts: WeightedForm[][]): number {
  const total = (some: WeightedForm[][]) => some.reduce((sum, [best]) => sum + (best?.weight ?? 0), 0)
  const reachable = total(concepts.filter((forms) => forms.some(({ terms }) => !hasCjk(terms.join('')))))
  return reachable === 0 ? 1 : (total(concepts) / reachable) ** UNTRANSLATED_POWER
}

const bestThenNewest = (a: Omit<Hit, 'excerpt'>, b: Omit<Hit, 'excerpt'>) => b.score - a.score || b.step - a.step
