import { type HitKind, isFromTool } from './parts.ts'
import { NEARBY, type SentenceIndex, type Source } from './sentence-index.ts'
import { clearedTallies, credit } from './tallies.ts'
import type { WeightedConcept } from './weigh.ts'

/** What a concept is worth in a nearby sentence, such as the heading above a line. */
const CONTEXT_SHARE = 0.2
/** Most questions are about what has just happened. The latest step gains this much, and one so many steps back half of it. */
const RECENCY = { gain: 0.7, halfAfter: 10 }
/** Code and listings hold words by chance, more often than what somebody said. */
const TOOL_SHARE = 0.7
/** Above what age and kind can make up, so that keywords find the sentence that has them all. */
const COMPLETE_GAIN = 2.5

export type Filter = (step: number, kind: HitKind) => boolean

export interface Ranking {
  concepts: WeightedConcept[]
  admits: Filter
  latestStep: number
  /** For a caller that sorts out the chance words of tools by itself. */
  trustsTools?: boolean
}

export interface Candidate extends Source {
  start: number
  score: number
}

/** The `count` best sentences; among equals the newest. */
export function rank(index: SentenceIndex, ranking: Ranking, count: number): Candidate[] {
  const { concepts, admits, latestStep, trustsTools } = ranking
  const tallies = clearedTallies(index.size)
  const located = concepts.map(({ forms }, place) =>
    forms.map(({ terms, weight }) => {
      const ids = index.holding(terms)
      credit(tallies, ids, place + 1, weight)
      return { ids, weight }
    }),
  )
  const { scores, held } = tallies
  function gainOf(id: number): number {
    const step = index.stepOf(id)
    const kind = index.kindOf(id)
    if (!admits(step, kind)) return 0
    const recency = 1 + RECENCY.gain / (1 + (latestStep - step) / RECENCY.halfAfter)
    const share = isFromTool(kind) && !trustsTools ? TOOL_SHARE : 1
    return recency * share * (held[id] === concepts.length ? COMPLETE_GAIN : 1)
  }
  const ceilingOf = (id: number) => (1 + RECENCY.gain) * (held[id] === concepts.length ? COMPLETE_GAIN : 1)
  return best(scores, index, count, { gainOf, ceilingOf }).map((id) => {
    const step = index.stepOf(id)
    let context = 0
    for (const forms of located) {
      const near = forms.map(({ ids }) => around(ids, id).filter((other) => index.stepOf(other) === step))
      if (near.some((ids) => ids.includes(id))) continue
      context += CONTEXT_SHARE * (forms[near.findIndex((ids) => ids.length > 0)]?.weight ?? 0)
    }
    const score = (scores[id] ?? 0) + context * gainOf(id)
    return { step, place: index.placeOf(id), kind: index.kindOf(id), start: index.starts.at(id), score }
  })
}

/** So that one long listing cannot take every place. */
const MAX_PER_STEP = 4

interface Gains {
  gainOf(id: number): number
  /** The most that the gain can be, which is cheaper to tell. */
  ceilingOf(id: number): number
}

/** It leaves the scores of those that it returns with their gains applied. */
function best(scores: Float32Array, index: SentenceIndex, count: number, { gainOf, ceilingOf }: Gains): number[] {
  let kept: number[] = []
  let least = 0
  const prune = () => {
    const taken = new Map<number, number>()
    kept = kept
      .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0))
      .filter((id) => {
        const step = index.stepOf(id)
        const places = (taken.get(step) ?? 0) + 1
        taken.set(step, places)
        return places <= MAX_PER_STEP
      })
      .slice(0, count)
    least = scores[kept[count - 1] ?? -1] ?? 0
  }
  for (let id = scores.length - 1; id >= 0; id--) {
    const score = scores[id] ?? 0
    if (score === 0 || score * ceilingOf(id) <= least) continue
    scores[id] = score * gainOf(id)
    if ((scores[id] ?? 0) > least && kept.push(id) >= 4 * count) prune()
  }
  prune()
  return kept
}

/** Those of the sorted `ids` that are near `id`. */
function around(ids: Uint32Array, id: number): number[] {
  let low = 0
  for (let high = ids.length; low < high; ) {
    const middle = (low + high) >>> 1
    if ((ids[middle] ?? 0) < id - NEARBY) low = middle + 1
    else high = middle
  }
  const near: number[] = []
  for (let other = ids[low]; other !== undefined && other <= id + NEARBY; other = ids[++low]) near.push(other)
  return near
}
