import type { Timeline } from '@side-assistant/progress'
import { createRecall, type Hit, type Recall, type SearchOptions, type Work } from '@side-assistant/recall'
import { resultOf } from '../pacing/result-of.ts'
import { concealerOf } from './concealer.ts'

/** A first search loads the glossary and the word segmenter and is not yet compiled. A little of one does that ahead. */
const REHEARSAL = { query: 'Why was the retryLimit 端口 changed in v1.2?', yields: 600 }

/** It is never indexed, so it keeps nothing: each search reads the text that the timeline holds anyway. */
export const recallOf = (timeline: Timeline): Recall => createRecall(timeline, { mask: concealerOf(timeline).mask })

/** What masks the session's credentials, once it has read them all. */
export async function concealing(timeline: Timeline): Promise<(text: string) => string> {
  const concealer = concealerOf(timeline)
  await resultOf(concealer.learning())
  return concealer.mask
}

/** What a first question would otherwise wait for. */
export function* preparing(timeline: Timeline): Work<void> {
  yield* concealerOf(timeline).learning()
  const rehearsal = recallOf(timeline).searching(REHEARSAL.query, { limit: 2 })
  for (let left = REHEARSAL.yields; left > 0 && !rehearsal.next().done; left--) yield
}

async function hitsOf(timeline: Timeline, search: Work<Hit[]>): Promise<Hit[]> {
  await concealing(timeline)
  return resultOf(search)
}

export const matchesFor = (timeline: Timeline, question: string): Promise<Hit[]> =>
  hitsOf(timeline, recallOf(timeline).matching(question))

export const searchIn = (timeline: Timeline, query: string, options: SearchOptions): Promise<Hit[]> =>
  hitsOf(timeline, recallOf(timeline).searching(query, options))
