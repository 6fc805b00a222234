import type { Timeline } from '@side-assistant/progress'
import { sightOf } from '../chat-log/sight.ts'
import type { Context } from '../context.ts'
import type { StoredImage } from '../host-values.ts'

const resultsOf = ({ steps }: Timeline) => steps.flatMap(({ calls }) => calls.flatMap(({ result }) => result ?? []))

/** Every image of one chat, sent, still queued or shown by a tool. */
export async function imagesOf(
  { registry, timelines }: Pick<Context, 'registry' | 'timelines'>,
  assistant: string,
): Promise<StoredImage[]> {
  const { queue } = registry.get(assistant)
  const sent = await timelines.use(assistant, ({ timeline }) => [...timeline.inputs, ...resultsOf(timeline)])
  return [...sent, ...queue].flatMap(({ images = [] }) => images.map((image) => ({ ...image })))
}

/** Whether a question that the model still reads has an image. One that a tool showed can give way to a note. */
export function sendsImages(
  { registry, timelines }: Pick<Context, 'registry' | 'timelines'>,
  assistant: string,
): Promise<boolean> {
  const { queue } = registry.get(assistant)
  return timelines.use(assistant, ({ timeline }) =>
    [...sightOf(timeline).inputs, ...queue].some(({ images = [] }) => images.length > 0),
  )
}
