import type { Concept, Form } from './query.ts'
import type { SentenceIndex } from './sentence-index.ts'

/** A long query keeps its rarest concepts, within this many and this many index entries. */
const MAX_CONCEPTS = 32
const MAX_ENTRIES = 1_000_000

export interface WeightedConcept extends Concept {
  /** Those that the session holds. */
  forms: (Form & { weight: number })[]
  /** How many sentences hold the word or a translation of it, as opposed to a fragment. */
  sentences: number
}

/**
 * Rare words weigh more, but only mildly: the rarest word of a question is often an accident of its wording,
 * and look-alikes are told apart by having all the common ones. A word that the session lacks is kept, with no forms.
 */
export function weigh(concepts: Concept[], indexes: SentenceIndex[]): WeightedConcept[] {
  const sum = (of: (index: SentenceIndex) => number) => indexes.reduce((total, index) => total + of(index), 0)
  const size = sum((index) => index.sentences)
  const weighted = concepts.map((concept) => {
    let entries = 0
    let sentences = 0
    const forms = concept.forms.flatMap((form) => {
      const frequency = Math.min(...form.terms.map((term) => sum((index) => index.frequency(term))))
      if (frequency === 0) return []
      entries += frequency
      if (!form.isFragment) sentences += frequency
      // Counting the better forms too keeps a rare translation from beating the word itself.
      return { ...form, weight: form.credit * Math.sqrt(Math.log(2 + size / entries)) }
    })
    return { ...concept, forms, sentences, entries }
  })
  let total = 0
  const kept = weighted
    .filter(({ entries }) => entries > 0)
    .sort((a, b) => a.entries - b.entries)
    .slice(0, MAX_CONCEPTS)
    .filter(({ entries }, place) => {
      total += entries
      return place === 0 || total <= MAX_ENTRIES
    })
  return [...kept, ...weighted.filter(({ entries }) => entries === 0).slice(0, MAX_CONCEPTS)]
}
