import type { Context } from '../context.ts'
import type { StoredImage } from '../state/assistant-record.ts'

/** Every image of one chat, sent or still queued. */
export async function imagesOf({ registry, timelines }: Context, assistant: string): Promise<StoredImage[]> {
  const { queue } = registry.get(assistant)
  const sent = await timelines.use(assistant, ({ timeline }) => timeline.inputs)
  return [...sent, ...queue].flatMap((message) => message.images.map((image) => ({ ...image })))
}
