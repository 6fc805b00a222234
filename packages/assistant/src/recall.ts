import type { Timeline } from '@side-assistant/progress'
import { createRecall, type Hit, type Recall } from '@side-assistant/recall'
import { concealerOf } from './concealer.ts'

/** How long indexing may keep the host's event loop before it lets other work in. */
const SLICE_MS = 8

const pause = () => new Promise((resolve) => setTimeout(resolve))

const recalls = new WeakMap<Timeline, Recall>()

/** One for each timeline, shared by its assistants and gone with it. */
export function recallOf(timeline: Timeline): Recall {
  const recall = recalls.get(timeline) ?? createRecall(timeline, { mask: concealerOf(timeline).mask })
  recalls.set(timeline, recall)
  return recall
}

export async function indexedRecallOf(timeline: Timeline): Promise<Recall> {
  const recall = recallOf(timeline)
  while (!recall.index(SLICE_MS)) await pause()
  await concealing(timeline)
  return recall
}

/** What masks the session's credentials, once it has read them all. */
export async function concealing(timeline: Timeline): Promise<(text: string) => string> {
  const concealer = concealerOf(timeline)
  while (!concealer.learn(SLICE_MS)) await pause()
  return concealer.mask
}

/** After a slow search other work gets a turn, since the briefing of a long session takes its time too. */
export async function matchesFor(timeline: Timeline, question: string): Promise<Hit[]> {
  const start = performance.now()
  const hits = (await indexedRecallOf(timeline)).matches(question)
  if (performance.now() - start > SLICE_MS) await pause()
  return hits
}
