import {
  type Exchange,
  type ImageLimits,
  LIMITS,
  leavesRoom,
  type ModelChoice,
  type ModelOption,
  messageOf,
} from '@side-assistant/protocol'
import { call } from '../link/call.ts'
import type { Text } from '../text/en.ts'
import { type Attachment, discard, keep, knownTextOf } from './attachments.ts'
import { fileOfBase64 } from './file-of-base64.ts'
import type { Session } from './session.ts'

/** For while the host cannot be asked: the defaults of 0.1.0-rc.8, which later releases only raise. */
const USUAL_LIMITS: ImageLimits = {
  bytes: 3.5 * 2 ** 20,
  side: 2000,
  pixels: 4e7,
  totalBytes: LIMITS.imageBytes,
  count: 20,
}

const isImage = ({ mediaType }: Attachment) => mediaType !== undefined

export const optionOf = (models: ModelOption[], choice: ModelChoice | undefined) =>
  models.find(({ provider, model }) => provider === choice?.provider && model === choice.model)

/** What is typed and attached in one assistant's composer. Each action throws the reason why it was refused. */
export function createDraft(session: Session, id: string, getText: () => Text) {
  const { attached, drafts, roster, typed } = session
  const attachments = () => attached.get(id) ?? []

  /** What another model may cure, so the files stay. With no catalogue yet, the host decides. */
  function requireFittingModel() {
    const catalog = session.$catalog.get()
    const choice = roster.$assistants.get().find((assistant) => assistant.id === id)?.model ?? catalog?.defaultModel
    const option = optionOf(catalog?.models ?? [], choice)
    if (!option) return
    if (!option.images && attachments().some(isImage)) throw new Error(getText().textOnlyModel(option.name))
    if (!leavesRoom((drafts.get(id) ?? '') + knownTextOf(attachments()), option.contextTokens))
      throw new Error(getText().reasons['no-room'])
  }

  /** Why one question cannot have all of these. */
  function excessOf(files: Attachment[]): string | undefined {
    if (files.length > LIMITS.attachments) return getText().attachmentLimit(LIMITS.attachments)
    const { count = LIMITS.attachments, totalBytes = LIMITS.imageBytes } = session.$catalog.get()?.imageLimits ?? {}
    const images = files.filter(isImage)
    const fits = images.length <= count && images.reduce((sum, { bytes = 0 }) => sum + bytes, 0) <= totalBytes
    return fits ? undefined : getText().imagesLimit(Math.min(count, LIMITS.attachments), totalBytes / 2 ** 20)
  }

  async function attachOne(file: File) {
    const { readFile } = await import('./read-file.ts').catch(() => {
      throw new Error(getText().notLoaded)
    })
    const catalog = session.$catalog.get()
    const attachment = await keep(await readFile(file, catalog ? catalog.imageLimits : USUAL_LIMITS, getText()))
    // Counted only now, since another drop may have been read meanwhile.
    const all = [...attachments(), attachment]
    const excess = excessOf(all)
    if (!excess) return attached.set(id, all)
    discard([attachment])
    throw new Error(excess)
  }

  /** A file that is refused does not keep the others out. */
  async function attach(files: File[]) {
    if (!session.$catalog.get()) await session.refreshCatalog().catch(() => {})
    const refusals = new Set<string>()
    for (const file of files) await attachOne(file).catch((error) => refusals.add(messageOf(error)))
    if (refusals.size > 0) throw new Error([...refusals].join(' '))
    requireFittingModel()
  }

  /** Brings back all of a question that is in the chat. */
  async function restore(question: string) {
    const { text, files, images } = await call('question', { assistant: id, question })
    if (!drafts.get(id)?.includes(text)) session.addToDraft(id, text)
    const pictures = images.map(async ({ attachmentId, name = '' }) => {
      const { mediaType: type, data } = await call('image', { assistant: id, attachmentId })
      return fileOfBase64(data, name, type)
    })
    const all = [...files.map((file) => new File([file.text], file.name)), ...(await Promise.all(pictures))]
    const present = attachments().map(({ name }) => name)
    await attach(all.filter(({ name }) => !present.includes(name)))
  }

  /** Files that are on their way into the draft. A question waits for them, and stays if one is refused. */
  const reading = new Set<Promise<void>>()

  function beforeSending(work: Promise<void>): Promise<void> {
    const read = work.finally(() => reading.delete(read))
    reading.add(read)
    return read
  }

  /** Hands the draft to `ask` and empties it. Files sent with no words go under their names. */
  function send(ask: (text: string, files: Attachment[]) => string): Promise<void> | undefined {
    if (reading.size > 0) return Promise.all(reading).then(() => send(ask))
    const files = attachments()
    const text = drafts.get(id)?.trim() || files.map(({ name }) => name).join(', ')
    if (!text) return
    if (text.length > LIMITS.questionChars) throw new Error(getText().questionLimit(LIMITS.questionChars))
    const excess = excessOf(files)
    if (excess) throw new Error(excess)
    requireFittingModel()
    const question = ask(text, files)
    if (drafts.get(id)?.trim()) typed.set(id, [...(typed.get(id) ?? []), question].slice(-LIMITS.queuedQuestions))
    drafts.set(id, undefined)
    attached.set(id, undefined)
  }

  return {
    attach: (files: File[]) => beforeSending(attach(files)),
    detach(key: string) {
      const rest = attachments().filter((attachment) => attachment.key !== key)
      discard(attachments().filter((attachment) => attachment.key === key))
      attached.set(id, rest.length > 0 ? rest : undefined)
    },
    send,
    /** The words of a refused question come back to an empty draft. Its files, the likeliest cause, do not. */
    followAnswers(exchanges: Exchange[]) {
      const waiting = typed.get(id)
      const ended = waiting && exchanges.filter((it) => it.state !== 'answering' && waiting.includes(it.id))
      if (!ended?.length) return
      const rest = waiting?.filter((question) => !ended.some((it) => it.id === question))
      typed.set(id, rest?.length ? rest : undefined)
      const refused = ended.findLast((it) => it.refused)
      if (refused && !drafts.get(id)) drafts.set(id, refused.question?.text)
    },
    restore: (question: string) => beforeSending(restore(question)),
  }
}
