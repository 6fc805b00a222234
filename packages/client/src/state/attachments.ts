import { IMAGE_TYPES, type ImageUpload, LIMITS, newUuid, type TextFile } from '@side-assistant/protocol'
import { createStore, del, get, set, type UseStore } from 'idb-keyval'
import * as v from 'valibot'
import type { Text } from '../text/en.ts'
import { forgetUnsaved, saveLater } from './unsaved.ts'

/** A file in a draft or in the outbox. Only an image has a `mediaType`. */
export const Attachment = v.object({
  key: v.string(),
  name: v.string(),
  mediaType: v.optional(v.picklist(IMAGE_TYPES)),
})
export type Attachment = v.InferOutput<typeof Attachment>

/** Text, or an image's base64. In IndexedDB, since one image would fill the localStorage that we share with DSH. */
const contents = new Map<string, string>()
let database: UseStore | undefined

/** Rejects where IndexedDB is blocked or full. */
async function inDatabase<Result>(use: (store: UseStore) => Promise<Result>): Promise<Result> {
  try {
    database ??= createStore('side-assistant.v1', 'attachments')
    return await use(database)
  } catch (error) {
    // A store that has failed to open never tries again.
    database = undefined
    throw error
  }
}

export const contentOf = async (key: string): Promise<string | undefined> =>
  contents.get(key) ?? inDatabase((store) => get<string>(key, store)).catch(() => undefined)

export function discard(attachments: Attachment[] = []): void {
  for (const { key } of attachments) {
    contents.delete(key)
    forgetUnsaved(key)
    inDatabase((store) => del(key, store)).catch(() => {})
  }
}

/** Rejects, with the reason in the user's words, a file that could not be sent. */
export async function keep(file: File, maxImageBytes: number, text: Text): Promise<Attachment> {
  const mediaType = IMAGE_TYPES.find((type) => type === file.type)
  const name = file.name.slice(-200) || text.image
  const maxBytes = mediaType ? maxImageBytes : LIMITS.textFileBytes
  if (file.size > maxBytes) throw new Error(text.fileTooLarge(name, Math.floor(maxBytes / 1024)))
  const content = await (mediaType ? base64Of(file) : textOf(file)).catch(() => undefined)
  if (content === undefined || content.includes('\0')) throw new Error(text.notText(name))
  const key = newUuid()
  contents.set(key, content)
  const save = () => inDatabase((store) => set(key, content, store))
  await save().catch(() => saveLater(key, { save, holdsWords: () => true }))
  return { key, name, mediaType }
}

const textOf = async (file: File) =>
  new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()).replaceAll('\r\n', '\n')

const base64Of = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = reject
    reader.readAsDataURL(file)
  })

/** The attachments as a question carries them. */
export async function uploadsOf(attachments: Attachment[]): Promise<{ files: TextFile[]; images: ImageUpload[] }> {
  const uploads = { files: [] as TextFile[], images: [] as ImageUpload[] }
  for (const { key, name, mediaType } of attachments) {
    const content = await contentOf(key)
    if (content === undefined) throw new Error(`${name}: this browser no longer has the file`)
    if (mediaType) uploads.images.push({ name, mediaType, data: content })
    else uploads.files.push({ name, text: content })
  }
  return uploads
}
