import type { Timeline } from '@side-assistant/progress'
import { createRecall, type Hit, type Recall } from '@side-assistant/recall'

/** How long indexing may keep the host's event loop before it lets other work in. */
const SLICE_MS = 8

const recalls = new WeakMap<Timeline, Recall>()

/** One for each timeline, shared by its assistants and gone with it. */
export function recallOf(timeline: Timeline): Recall {
  const recall = recalls.get(timeline) ?? createRecall(timeline)
  recalls.set(timeline, recall)
  return recall
}

export async function indexedRecallOf(timeline: Timeline): Promise<Recall> {
  const recall = recallOf(timeline)
  while (!recall.index(SLICE_MS)) await new Promise((resolve) => setTimeout(resolve))
  return recall
}

export const describeHit = ({ step, excerpt }: Hit): string => `step ${step}: ${excerpt}`
