import { IMAGE_TYPES, type ImageLimits, LIMITS } from '@side-assistant/protocol'
import type { Text } from '../text/en.ts'
import type { ReadFile } from './attachments.ts'
import { bytesAsText, fitImage } from './fit-image.ts'

/** A file's `type` comes from its name, and DSH refuses an image whose bytes say otherwise. */
const SIGNATURES = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xFF\xD8\xFF/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF.{4}WEBP/s,
}
const ENCODINGS: Record<string, string> = { '\xFF\xFE': 'utf-16le', '\xFE\xFF': 'utf-16be' }
/** In UTF-16, a line end takes four bytes where we send one. */
const MAX_SHRINKAGE = 4

/** A file as the host would take it. Rejects, with the reason in the user's words, one that it would not. */
export async function readFile(file: File, limits: ImageLimits | undefined, text: Text): Promise<ReadFile> {
  const name = file.name.slice(-200) || text.image
  const refuse = (reason: string): never => {
    throw new Error(reason)
  }
  const start = await bytesAsText(file.slice(0, 12)).catch(() => refuse(text.unreadableFile(name)))
  const type = IMAGE_TYPES.find((candidate) => SIGNATURES[candidate].test(start))
  if (type || /^image\/(?!svg)/.test(file.type)) {
    const image = await fitImage(file, type, limits ?? refuse(text.noImages(name))).catch(() =>
      refuse(text.badImage(name)),
    )
    const content = await base64Of(image)
    return { name, content, mediaType: IMAGE_TYPES.find((it) => it === image.type), bytes: content.length * 0.75 }
  }
  const tooLarge = text.fileTooLarge(name, LIMITS.textFileBytes / 1024)
  if (file.size > LIMITS.textFileBytes * MAX_SHRINKAGE) refuse(tooLarge)
  const content = await textOf(file, ENCODINGS[start.slice(0, 2)]).catch(() => refuse(text.notText(name)))
  if (content.includes('\0')) refuse(text.notText(name))
  if (new Blob([content]).size > LIMITS.textFileBytes) refuse(tooLarge)
  return { name, content }
}

const textOf = async (file: File, encoding = 'utf-8') =>
  new TextDecoder(encoding, { fatal: true }).decode(await file.arrayBuffer()).replace(/\r\n?/g, '\n')

const base64Of = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = reject
    reader.readAsDataURL(blob)
  })
