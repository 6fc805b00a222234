import type { Timeline } from '@side-assistant/progress'
import { createIndexer } from './indexer.ts'
import { type Mask, shownOf } from './mask.ts'
import { matchIndexes, namesNothing } from './matches.ts'
import { filterOf, requireCount, type SearchOptions } from './options.ts'
import { type Part, partsOf } from './parts.ts'
import { type Concept, parseQuery, termsWantedBy } from './query.ts'
import { type Hit, type Search, searchIndexes } from './search.ts'
import { loadGlossary } from './translations.ts'
import { weigh } from './weigh.ts'
import { finish, type Work } from './work.ts'

export interface Page {
  text: string
  page: number
  pages: number
}

export interface Recall {
  /** The best passages first, the unfinished step included. A step may give several. */
  search(query: string, options?: SearchOptions): Hit[]
  /** As `search`, but only passages that hold what the question names. None if it names nothing that the session holds. */
  matches(question: string, options?: SearchOptions): Hit[]
  /** As `search` and `matches`, a little at each `next()`, so that the caller can let other work in. */
  searching(query: string, options?: SearchOptions): Work<Hit[]>
  matching(question: string, options?: SearchOptions): Work<Hit[]>
  /** One page of a step, verbatim; pages count from 1. Throws a `RangeError` if there is no such step or page. */
  read(step: number, options?: { page?: number; pageChars?: number }): Page
  /** Indexes for about `ms` milliseconds, and tells whether it has caught up. Without an index, every search reads the session. */
  index(ms: number): boolean
}

/** Searches a timeline, which may go on growing. Creating it costs nothing. */
export function createRecall(timeline: Timeline, { mask }: { mask?: Mask } = {}): Recall {
  const indexer = createIndexer(timeline)

  function index(ms: number): boolean {
    // Here rather than in the first search, which has the word segmenter to load.
    loadGlossary()
    return indexer.advance(ms)
  }

  function* prepare(concepts: Concept[], { limit = 20, excerptChars = 240, ...range }: SearchOptions): Work<Search> {
    requireCount('limit', limit, 1)
    requireCount('excerptChars', excerptChars, 20)
    const admits = filterOf(range)
    const { indexes, unfinished } = yield* indexer.indexesOf(termsWantedBy(concepts))
    return {
      concepts: weigh(concepts, indexes),
      indexes,
      admits,
      latestStep: Math.min(range.to ?? Number.POSITIVE_INFINITY, timeline.steps.length),
      partsOfStep: (step) => unfinished.get(step) ?? partsOfStep(step),
      limit,
      excerptChars,
      mask,
    }
  }

  function* searching(query: string, options: SearchOptions = {}): Work<Hit[]> {
    return yield* searchIndexes(yield* prepare(parseQuery(query), options))
  }

  function* matching(question: string, { excerptChars = 400, ...range }: SearchOptions = {}): Work<Hit[]> {
    const concepts = parseQuery(question)
    return yield* matchIndexes(yield* prepare(namesNothing(concepts) ? [] : concepts, { excerptChars, ...range }))
  }

  function partsOfStep(number: number): Part[] {
    const step = timeline.steps[number - 1]
    if (!step) throw new RangeError(`There is no step ${number}: the session has ${timeline.steps.length}`)
    return partsOf(timeline, step)
  }

  function read(step: number, { page = 1, pageChars = 6000 } = {}): Page {
    requireCount('page', page, 1)
    requireCount('pageChars', pageChars, 2)
    const text = partsOfStep(step)
      .map((part) => part.text)
      .join('\n\n')
    const pages = Math.max(Math.ceil(text.length / pageChars), 1)
    if (page > pages) throw new RangeError(`There is no page ${page}: step ${step} has ${pages}`)
    return { text: shownOf(text, (page - 1) * pageChars, page * pageChars, mask), page, pages }
  }

  return {
    search: (query, options) => finish(searching(query, options)),
    matches: (question, options) => finish(matching(question, options)),
    searching,
    matching,
    read,
    index,
  }
}
