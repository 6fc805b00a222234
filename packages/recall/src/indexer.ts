import type { Step, Timeline } from '@side-assistant/progress'
import { type Part, partsOf, withoutLabel } from './parts.ts'
import { SentenceIndex } from './sentence-index.ts'
import { sentenceAt } from './sentences.ts'

/** A step that still runs is indexed for each search, so only this much at each of its ends. */
const UNFINISHED_CHARS = 30_000
/** How much is indexed between looks at the clock. */
const BATCH_CHARS = 3000

export interface Indexer {
  /** Indexes finished steps for about `ms` milliseconds, and tells whether it has caught up. */
  advance(ms: number): boolean
  /** Of the whole session as it is now. */
  indexes(): SentenceIndex[]
}

export function createIndexer(timeline: Timeline): Indexer {
  const finished = new SentenceIndex()
  let next: { step: number; place: number; at: number; parts?: Part[] } = { step: 1, place: 0, at: 0 }

  function advance(ms: number): boolean {
    const deadline = performance.now() + ms
    for (let step = timeline.steps[next.step - 1]; step?.done; step = timeline.steps[next.step - 1]) {
      next.parts ??= partsOf(timeline, step)
      const part = next.parts[next.place]
      if (part) {
        if (next.at === 0) finished.open({ step: next.step, place: next.place, kind: part.kind })
        next.at = addSentences(finished, part.text, next.at, next.at + BATCH_CHARS)
        if (next.at >= part.text.length) next = { ...next, place: next.place + 1, at: 0 }
      }
      if (next.place >= (next.parts?.length ?? 0)) next = { step: next.step + 1, place: 0, at: 0 }
      if (performance.now() >= deadline) break
    }
    return !timeline.steps[next.step - 1]?.done
  }

  function addEnds(index: SentenceIndex, step: Step): void {
    const parts = partsOf(timeline, step)
    const total = parts.reduce((sum, { text }) => sum + text.length, 0)
    let before = 0
    for (const [place, { kind, text }] of parts.entries()) {
      index.open({ step: step.number, place, kind })
      const at = addSentences(index, text, 0, UNFINISHED_CHARS - before)
      addSentences(index, text, Math.max(at, total - UNFINISHED_CHARS - before), text.length)
      before += text.length
    }
  }

  function indexes(): SentenceIndex[] {
    advance(Number.POSITIVE_INFINITY)
    const unfinished = new SentenceIndex()
    for (const step of timeline.steps.slice(next.step - 1)) addEnds(unfinished, step)
    return [finished, unfinished]
  }

  return { advance, indexes }
}

/** Adds the sentences that start before `to`, and returns where the next one starts. */
function addSentences(index: SentenceIndex, text: string, from: number, to: number): number {
  let at = from
  while (at < Math.min(to, text.length)) {
    const sentence = sentenceAt(text, at)
    index.add(at === 0 ? withoutLabel(sentence) : sentence, at)
    at += sentence.length
  }
  return at
}
