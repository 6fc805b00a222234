import { IMAGE_TYPES, type ImageUpload, newUuid, Refusal, type TextFile } from '@side-assistant/protocol'
import { createStore, del, get, set, type UseStore } from 'idb-keyval'
import * as v from 'valibot'
import { forgetUnsaved, saveLater } from './unsaved.ts'

/** A file in a draft or in the outbox. Only an image has a `mediaType` and `bytes`. */
export const Attachment = v.object({
  key: v.string(),
  name: v.string(),
  mediaType: v.optional(v.picklist(IMAGE_TYPES)),
  bytes: v.optional(v.number()),
})
export type Attachment = v.InferOutput<typeof Attachment>

/** `content` is text, or an image's base64. */
export type ReadFile = Omit<Attachment, 'key'> & { content: string }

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

export async function keep({ content, ...file }: ReadFile): Promise<Attachment> {
  const key = newUuid()
  contents.set(key, content)
  const save = () => inDatabase((store) => set(key, content, store))
  await save().catch(() => saveLater(key, { save, holdsWords: () => true }))
  return { key, ...file }
}

/** The text of those files that this page has read. */
export const knownTextOf = (attachments: Attachment[]): string =>
  attachments.map(({ key, mediaType }) => (mediaType ? '' : contents.get(key))).join('')

/** The attachments as a question carries them. */
export async function uploadsOf(attachments: Attachment[]): Promise<{ files: TextFile[]; images: ImageUpload[] }> {
  const uploads = { files: [] as TextFile[], images: [] as ImageUpload[] }
  for (const { key, name, mediaType } of attachments) {
    const content = await contentOf(key)
    if (content === undefined) throw new Refusal('not-found', name, 'file-lost')
    if (mediaType) uploads.images.push({ name, mediaType, data: content })
    else uploads.files.push({ name, text: content })
  }
  return uploads
}
