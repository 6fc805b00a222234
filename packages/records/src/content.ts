import * as v from 'valibot'
import { OptionalText, read } from './shape.ts'
import type { ImageRef } from './values.ts'

/** Plugins may add block types, so a block is only checked once its type is known. */
export const Blocks = v.array(v.looseObject({ type: v.string() }))
type Blocks = v.InferOutput<typeof Blocks>

const TextBlock = v.object({ text: v.string() })
const Size = v.optional(v.number())
const ImageBlock = v.object({
  attachment: v.object({
    attachmentId: v.string(),
    mediaType: v.string(),
    name: OptionalText,
    bytes: Size,
    width: Size,
    height: Size,
  }),
})

export function partsOf(blocks: Blocks, type: 'text' | 'reasoning' = 'text'): string[] {
  return blocks.filter((block) => block.type === type).map((block) => read(TextBlock, block, `${type} block`).text)
}

export function textOf(blocks: Blocks, type: 'text' | 'reasoning' = 'text'): string {
  return partsOf(blocks, type).join('\n\n')
}

export function imagesOf(blocks: Blocks): ImageRef[] {
  return blocks
    .filter((block) => block.type === 'image')
    .map((block) => read(ImageBlock, block, 'image block').attachment)
}

/** A tool's image may be of a shape of its own, which is no damage. */
export const storedImagesOf = (blocks: Blocks): ImageRef[] =>
  imagesOf(blocks.filter((block) => v.is(ImageBlock, block)))

const FileBlock = v.object({ attachment: v.object({ name: v.string() }) })

export function fileNamesOf(blocks: Blocks): string[] {
  return blocks
    .filter((block) => block.type === 'file')
    .map((block) => read(FileBlock, block, 'file block').attachment.name)
}
