import type { Step, Timeline } from '@side-assistant/progress'
import { type Part, partsOf, withoutLabel } from './parts.ts'
import { SentenceIndex } from './sentence-index.ts'
import { sentenceAt } from './sentences.ts'
import { termFinder } from './term-finder.ts'
import { isOpaque, termsOf } from './terms.ts'
import type { Work } from './work.ts'

/** How much is read between looks at the clock. */
const BATCH_CHARS = 3000
const BATCH_PARTS = 20
/** An index is ranked in one go, so a search starts another after this many sentences. */
const RANKED_SENTENCES = 50_000
const HAS_WORD = /[\p{L}\p{N}]/u

type FindTerms = (sentence: string) => readonly string[]

export interface Indexer {
  /** Adds finished steps to the index that is kept, for about `ms` milliseconds, and tells whether it has caught up. */
  advance(ms: number): boolean
  /** Where the whole session has these terms, and the steps that may since have changed, as they were read. */
  indexesOf(wanted: Set<string>): Work<{ indexes: SentenceIndex[]; unfinished: Map<number, Part[]> }>
}

const wordsOf: FindTerms = (sentence) => termsOf(sentence).filter((term) => !isOpaque(term))

/** It keeps nothing until `advance` is called. A search reads what the kept index lacks, for its own terms alone. */
export function createIndexer(timeline: Timeline): Indexer {
  let kept: SentenceIndex | undefined
  let keptSteps = 0
  let adding: Work<void> | undefined

  function advance(ms: number): boolean {
    const deadline = performance.now() + ms
    kept ??= new SentenceIndex()
    for (let step = timeline.steps[keptSteps]; step?.done; step = timeline.steps[keptSteps]) {
      adding ??= addStep(kept, step, partsOf(timeline, step), wordsOf)
      if (adding.next().done) {
        adding = undefined
        keptSteps++
      }
      if (performance.now() >= deadline) break
    }
    return !timeline.steps[keptSteps]?.done
  }

  function* indexesOf(wanted: Set<string>): ReturnType<Indexer['indexesOf']> {
    const unfinished = new Map<number, Part[]>()
    if (wanted.size === 0) return { indexes: [], unfinished }
    const indexes = kept && ![...wanted].some(isOpaque) ? [kept] : []
    while (indexes.length > 0 && !advance(0)) yield
    const findTerms = termFinder(wanted)
    let index: SentenceIndex | undefined
    for (const step of timeline.steps.slice(indexes.length > 0 ? keptSteps : 0)) {
      if (!index || index.size > RANKED_SENTENCES) {
        index = new SentenceIndex()
        indexes.push(index)
      }
      const parts = partsOf(timeline, step)
      if (!step.done) unfinished.set(step.number, parts)
      yield* addStep(index, step, parts, findTerms)
      yield
    }
    return { indexes, unfinished }
  }

  return { advance, indexesOf }
}

function* addStep(index: SentenceIndex, { number }: Step, parts: Part[], findTerms: FindTerms): Work<void> {
  for (const [place, { kind, text }] of parts.entries()) {
    if (place > 0 && place % BATCH_PARTS === 0) yield
    index.open({ step: number, place, kind })
    for (
      let at = addSentences(index, text, 0, findTerms);
      at < text.length;
      at = addSentences(index, text, at, findTerms)
    )
      yield
  }
}

/** Adds one batch, and returns where the next one starts. */
function addSentences(index: SentenceIndex, text: string, from: number, findTerms: FindTerms): number {
  let at = from
  while (at < Math.min(from + BATCH_CHARS, text.length)) {
    const sentence = sentenceAt(text, at)
    const words = at === 0 ? withoutLabel(sentence) : sentence
    if (HAS_WORD.test(words)) index.add(findTerms(words), at)
    at += sentence.length
  }
  return at
}
