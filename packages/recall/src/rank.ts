import type { HitKind } from './parts.ts'
import type { Concept, Form } from './query.ts'
import type { SentenceIndex, Source } from './sentence-index.ts'

/** A long query keeps its rarest concepts, within this many and this many index entries. */
const MAX_CONCEPTS = 32
const MAX_ENTRIES = 1_000_000
/** What a concept is worth in a nearby sentence, such as the heading above a line. */
const CONTEXT = { share: 0.2, sentences: 3 }

export interface WeightedForm extends Form {
  weight: number
}

export type Filter = (step: number, kind: HitKind) => boolean

export interface Candidate extends Source {
  start: number
  score: number
}

/**
 * Rare words weigh more, but only mildly: the rarest word of a question is often an accident of its wording,
 * and look-alikes are told apart by having all the common ones.
 */
export function weigh(concepts: Concept[], indexes: SentenceIndex[]): WeightedForm[][] {
  const sum = (of: (index: SentenceIndex) => number) => indexes.reduce((total, index) => total + of(index), 0)
  const size = sum((index) => index.size)
  const weighted = concepts.map((forms) => {
    let entries = 0
    const found = forms.flatMap((form) => {
      const frequency = Math.min(...form.terms.map((term) => sum((index) => index.frequency(term))))
      if (frequency === 0) return []
      entries += frequency
      // Counting the better forms too keeps a rare synonym from beating the word itself.
      return { ...form, weight: form.credit * Math.sqrt(Math.log(2 + size / entries)) }
    })
    return { found, entries }
  })
  let total = 0
  return weighted
    .filter(({ entries }) => entries > 0)
    .sort((a, b) => a.entries - b.entries)
    .slice(0, MAX_CONCEPTS)
    .filter(({ entries }, place) => {
      total += entries
      return place === 0 || total <= MAX_ENTRIES
    })
    .map(({ found }) => found)
}

/** The `count` sentences that hold most of the query; among equals the newest. */
export function rank(index: SentenceIndex, concepts: WeightedForm[][], count: number, admits: Filter): Candidate[] {
  const { scores, lastConcept } = clearedTallies(index.size)
  const located = concepts.map((forms, place) =>
    forms.map(({ terms, weight }) => {
      const ids = index.holding(terms)
      credit(scores, lastConcept, ids, place + 1, weight)
      return { ids, weight }
    }),
  )
  return best(scores, index, count, admits).map((id) => {
    const step = index.stepOf(id)
    let score = scores[id] ?? 0
    for (const forms of located) {
      const near = forms.map(({ ids }) => around(ids, id).filter((other) => index.stepOf(other) === step))
      if (near.some((ids) => ids.includes(id))) continue
      score += CONTEXT.share * (forms[near.findIndex((ids) => ids.length > 0)]?.weight ?? 0)
    }
    return { step, place: index.placeOf(id), kind: index.kindOf(id), start: index.starts.at(id), score }
  })
}

let tallies = { scores: new Float32Array(), lastConcept: new Uint8Array() }

/** Kept between searches: allocating megabytes for each would set off full garbage collections. */
function clearedTallies(size: number): typeof tallies {
  if (tallies.scores.length < size) {
    const room = Math.ceil(size * 1.25)
    tallies = { scores: new Float32Array(room), lastConcept: new Uint8Array(room) }
  }
  return {
    scores: tallies.scores.subarray(0, size).fill(0),
    lastConcept: tallies.lastConcept.subarray(0, size).fill(0),
  }
}

function credit(scores: Float32Array, lastConcept: Uint8Array, ids: Uint32Array, concept: number, weight: number) {
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0
    if (lastConcept[id] === concept) continue
    lastConcept[id] = concept
    scores[id] = (scores[id] ?? 0) + weight
  }
}

/** So that one long listing cannot take every place. */
const MAX_PER_STEP = 4

function best(scores: Float32Array, index: SentenceIndex, count: number, admits: Filter): number[] {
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
    if ((scores[id] ?? 0) <= least || !admits(index.stepOf(id), index.kindOf(id))) continue
    if (kept.push(id) >= 4 * count) prune()
  }
  prune()
  return kept
}

/** Those of the sorted `ids` that are near `id`. */
function around(ids: Uint32Array, id: number): number[] {
  let low = 0
  for (let high = ids.length; low < high; ) {
    const middle = (low + high) >>> 1
    if ((ids[middle] ?? 0) < id - CONTEXT.sentences) low = middle + 1
    else high = middle
  }
  const near: number[] = []
  for (let other = ids[low]; other !== undefined && other <= id + CONTEXT.sentences; other = ids[++low])
    near.push(other)
  return near
}
