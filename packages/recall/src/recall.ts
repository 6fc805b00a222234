import type { Timeline } from '@side-assistant/progress'
import { bestMatch, excerptOf, type Match, type WeightedConcept } from './best-match.ts'
import { type Passage, PassageIndex } from './passage-index.ts'
import { passageCount, passageOf, sliceWhole } from './passages.ts'
import { parseQuery } from './query.ts'
import { stepText } from './step-text.ts'

const CANDIDATES = 60
/** Of a step that still runs, and so is not indexed, this many passages are searched at each end. */
const UNFINISHED_PASSAGES = 20

export interface Hit {
  /** Counts from 1 across turns. */
  step: number
  excerpt: string
  /** Comparable only within one search. */
  score: number
}

export interface Page {
  text: string
  page: number
  pages: number
}

export interface Recall {
  /** The best steps first, each once, the unfinished one included. It first indexes whatever is not indexed yet. */
  search(query: string, options?: { limit?: number; excerptChars?: number }): Hit[]
  /** One page of a step, verbatim; pages count from 1. Throws a `RangeError` if there is no such step or page. */
  read(step: number, options?: { page?: number; pageChars?: number }): Page
  /** Indexes for about `ms` milliseconds, and tells whether it has caught up. Call it until then to keep `search` short. */
  index(ms: number): boolean
}

/** Searches a timeline, which may go on growing. Creating it costs nothing. */
export function createRecall(timeline: Timeline): Recall {
  const passages = new PassageIndex()
  let next: Passage & { text?: string } = { step: 1, index: 0 }

  function index(ms: number): boolean {
    const deadline = performance.now() + ms
    for (let step = timeline.steps[next.step - 1]; step?.done; step = timeline.steps[next.step - 1]) {
      const text = next.text ?? stepText(timeline, step)
      passages.addPassage({ step: next.step, index: next.index }, passageOf(text, next.index))
      const isLast = next.index + 1 >= passageCount(text)
      next = isLast ? { step: next.step + 1, index: 0 } : { step: next.step, index: next.index + 1, text }
      if (performance.now() >= deadline) break
    }
    return !timeline.steps[next.step - 1]?.done
  }

  function search(query: string, { limit = 8, excerptChars = 240 } = {}): Hit[] {
    requireCount('limit', limit, 1)
    requireCount('excerptChars', excerptChars, 20)
    const conceptsByTerm = new Map<string, WeightedConcept[]>()
    const concepts = parseQuery(query)
    if (concepts.length === 0) return []
    index(Number.POSITIVE_INFINITY)
    for (const concept of concepts) {
      const frequency = Math.max(...concept.terms.map((term) => passages.frequency(term)))
      const weighted = { ...concept, weight: Math.log(2 + passages.documentCount / (frequency + 1)) }
      for (const term of concept.terms) conceptsByTerm.set(term, [...(conceptsByTerm.get(term) ?? []), weighted])
    }

    const texts = new Map<number, string>()
    const textOf = (step: number) => texts.get(step) ?? texts.set(step, wholeStep(step)).get(step) ?? ''
    const unfinished = timeline.steps.slice(next.step - 1).flatMap(({ number: step }) => {
      const all = Array.from({ length: passageCount(textOf(step)) }, (_, index) => ({ step, index }))
      return all.toSpliced(UNFINISHED_PASSAGES, all.length - 2 * UNFINISHED_PASSAGES)
    })
    const best = new Map<number, Match & { step: number; passage: string }>()
    const indexed = passages.candidates([...conceptsByTerm.keys()], Math.max(CANDIDATES, 2 * limit))
    for (const { step, index } of [...unfinished, ...indexed]) {
      const passage = passageOf(textOf(step), index)
      const match = bestMatch(passage, conceptsByTerm)
      if (match && match.score > (best.get(step)?.score ?? 0)) best.set(step, { ...match, step, passage })
    }
    return [...best.values()]
      .sort((a, b) => (Math.abs(b.score - a.score) > 1e-9 ? b.score - a.score : b.step - a.step))
      .slice(0, limit)
      .map((match) => ({
        step: match.step,
        excerpt: excerptOf(match.passage, match, excerptChars),
        score: match.score,
      }))
  }

  function wholeStep(number: number): string {
    const step = timeline.steps[number - 1]
    if (!step) throw new RangeError(`There is no step ${number}: the session has ${timeline.steps.length}`)
    return stepText(timeline, step)
  }

  function read(step: number, { page = 1, pageChars = 6000 } = {}): Page {
    requireCount('page', page, 1)
    requireCount('pageChars', pageChars, 2)
    const text = wholeStep(step)
    const pages = Math.max(Math.ceil(text.length / pageChars), 1)
    if (page > pages) throw new RangeError(`There is no page ${page}: step ${step} has ${pages}`)
    return { text: sliceWhole(text, (page - 1) * pageChars, page * pageChars), page, pages }
  }

  return { search, read, index }
}

function requireCount(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least) return
  throw new RangeError(`${name} must be a whole number of at least ${least}, not ${value}`)
}
