import type { Context } from '../context.ts'
import type { StoredImage } from '../state/assistant-record.ts'

/** Every image of one chat, sent, still queued or shown by a tool. */
export async function imagesOf({ registry, timelines }: Context, assistant: string): Promise<StoredImage[]> {
  const { queue } = registry.get(assistant)
  const sent = await timelines.use(assistant, ({ timeline: { inputs, steps } }) => [
    ...inputs,
    ...steps.flatMap(({ calls }) => calls.flatMap(({ result }) => result ?? [])),
  ])
  return [...sent, ...queue].flatMap(({ images = [] }) => images.map((image) => ({ ...image })))
}
