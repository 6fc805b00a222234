import type { ImageStore } from '@side-assistant/assistant'
import { LIMITS, messageOf, Refusal } from '@side-assistant/protocol'
import { eraseImages } from './erase-images.ts'
import { imagesInLog } from './image-uses.ts'
import { ifWorking, need } from './services.ts'
import type { Context } from './types.ts'

export const createImageStore = (ctx: Context, home: string): ImageStore => ({
  limits: () =>
    ifWorking(ctx, 'attachments', ({ imageLimits }) => ({
      bytes: imageLimits.maxImageBytes,
      side: imageLimits.maxImageDimension,
      pixels: imageLimits.maxImagePixels,
      totalBytes: Math.min(imageLimits.maxMessageImageBytes, LIMITS.imageBytes),
      count: imageLimits.maxImagesPerMessage,
    })),
  async save(images) {
    const attachments = need(ctx, 'attachments', 'Sending images')
    try {
      return [...(await attachments.saveImages(images.map((it) => ({ ...it, data: Buffer.from(it.data, 'base64') }))))]
    } catch (error) {
      if (Object(error).code === 'ATTACHMENT_WRITE_FAILED') throw new Refusal('storage', messageOf(error))
      throw new Refusal('bad-request', messageOf(error), 'image-refused')
    }
  },
  async read(image) {
    const { data } = await need(ctx, 'attachments', 'Showing images').readImage(image)
    return Buffer.from(data).toString('base64')
  },
  inChat: (id) => imagesInLog(ctx, id),
  erase: (ids, queued) => eraseImages(ctx, home, ids, queued),
})
