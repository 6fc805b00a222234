import type { Timeline } from '@side-assistant/progress'
import { loadGlossary } from './glossary/related.ts'
import { parseQuery } from './query.ts'
import { type Hit, searchIndexes } from './search.ts'
import { SentenceIndex } from './sentence-index.ts'
import { sentenceAt, sliceWhole } from './sentences.ts'
import { stepText } from './step-text.ts'

/** A step that still runs is indexed for each search, so only this much at each of its ends. */
const UNFINISHED_CHARS = 30_000
/** How much is indexed between looks at the clock. */
const BATCH_CHARS = 3000

export interface Page {
  text: string
  page: number
  pages: number
}

export interface Recall {
  /** The best passages first, the unfinished step included. A step may give several. It first indexes whatever is not indexed yet. */
  search(query: string, options?: { limit?: number; excerptChars?: number }): Hit[]
  /** One page of a step, verbatim; pages count from 1. Throws a `RangeError` if there is no such step or page. */
  read(step: number, options?: { page?: number; pageChars?: number }): Page
  /** Indexes for about `ms` milliseconds, and tells whether it has caught up. Call it until then to keep `search` short. */
  index(ms: number): boolean
}

/** Searches a timeline, which may go on growing. Creating it costs nothing. */
export function createRecall(timeline: Timeline): Recall {
  const finished = new SentenceIndex()
  let next: { step: number; at: number; text?: string } = { step: 1, at: 0 }

  function index(ms: number): boolean {
    const deadline = performance.now() + ms
    // Here rather than in the first search, which has the word segmenter to load.
    loadGlossary()
    for (let step = timeline.steps[next.step - 1]; step?.done; step = timeline.steps[next.step - 1]) {
      const text = next.text ?? stepText(timeline, step)
      const at = addSentences(finished, next.step, text, next.at, BATCH_CHARS)
      next = at < text.length ? { step: next.step, at, text } : { step: next.step + 1, at: 0 }
      if (performance.now() >= deadline) break
    }
    return !timeline.steps[next.step - 1]?.done
  }

  function search(query: string, { limit = 20, excerptChars = 240 } = {}): Hit[] {
    requireCount('limit', limit, 1)
    requireCount('excerptChars', excerptChars, 20)
    const concepts = parseQuery(query)
    if (concepts.length === 0) return []
    index(Number.POSITIVE_INFINITY)

    const texts = new Map<number, string>()
    const textOf = (step: number) => texts.get(step) ?? texts.set(step, wholeStep(step)).get(step) ?? ''
    const unfinished = new SentenceIndex()
    for (const { number } of timeline.steps.slice(next.step - 1)) {
      const text = textOf(number)
      const at = addSentences(unfinished, number, text, 0, UNFINISHED_CHARS)
      addSentences(unfinished, number, text, Math.max(at, text.length - UNFINISHED_CHARS), UNFINISHED_CHARS)
    }
    return searchIndexes({ concepts, indexes: [finished, unfinished], textOf, limit, excerptChars })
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

/** Adds the sentences that start within `chars` of `from`, and returns where the next one starts. */
function addSentences(index: SentenceIndex, step: number, text: string, from: number, chars: number): number {
  let at = from
  while (at < Math.min(from + chars, text.length)) {
    const sentence = sentenceAt(text, at)
    index.add(sentence, step, at)
    at += sentence.length
  }
  return at
}

function requireCount(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least) return
  throw new RangeError(`${name} must be a whole number of at least ${least}, not ${value}`)
}
