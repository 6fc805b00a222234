import type { Timeline } from '@side-assistant/progress'
import type { Context } from '../context.ts'
import type { StoredImage } from '../state/assistant-record.ts'
import { sightOf } from './sight.ts'

const resultsOf = ({ steps }: Timeline) => steps.flatMap(({ calls }) => calls.flatMap(({ result }) => result ?? []))

/** Every image of one chat, sent, still queued or shown by a tool. */
export async function imagesOf({ registry, timelines }: Context, assistant: string): Promise<StoredImage[]> {
  const { queue } = registry.get(assistant)
  const sent = await timelines.use(assistant, ({ timeline }) => [...timeline.inputs, ...resultsOf(timeline)])
  return [...sent, ...queue].flatMap(({ images = [] }) => images.map((image) => ({ ...image })))
}

/** Whether a question that the model still reads has an image. One that a tool showed can give way to a note. */
export function sendsImages({ registry, timelines }: Context, assistant: string): Promise<boolean> {
  const { queue } = registry.get(assistant)
  return timelines.use(assistant, ({ timeline }) =>
    [...sightOf(timeline).inputs, ...queue].some(({ images = [] }) => images.length > 0),
  )
}
