import { type Catalog, type Exchange, LIMITS, type ModelChoice, type ModelOption } from '@side-assistant/protocol'
import { call } from '../link/call.ts'
import type { Text } from '../text/en.ts'
import { discard, keep } from './attachments.ts'
import { fileOfBase64 } from './file-of-base64.ts'
import type { Session } from './session.ts'

export const optionOf = (models: ModelOption[], choice: ModelChoice | undefined) =>
  models.find(({ provider, model }) => provider === choice?.provider && model === choice.model)

/** What is typed and attached in one assistant's composer. Each action throws the reason why it was refused. */
export function createDraft(session: Session, id: string, getText: () => Text) {
  const { attached, drafts, roster, typed } = session
  const attachments = () => attached.get(id) ?? []

  /** With no catalogue yet, the host decides. */
  function requireImageSupport(catalog: Catalog | undefined) {
    if (!catalog || !attachments().some(({ mediaType }) => mediaType)) return
    const choice = roster.$assistants.get().find((assistant) => assistant.id === id)?.model ?? catalog.defaultModel
    const option = optionOf(catalog.models, choice)
    if (option && !option.images) throw new Error(getText().textOnlyModel(option.name))
  }

  /** A file that is refused does not keep the others out. */
  async function attach(files: File[]) {
    const maxImageBytes = session.$catalog.get()?.maxImageBytes ?? LIMITS.imageBytes
    const refusals: string[] = []
    for (const file of files) {
      const attachment = await keep(file, maxImageBytes, getText()).catch(
        (error: Error) => void refusals.push(error.message),
      )
      if (!attachment) continue
      // Counted only now, since another drop may have been read meanwhile.
      if (attachments().length >= LIMITS.attachments) {
        discard([attachment])
        throw new Error(getText().attachmentLimit(LIMITS.attachments))
      }
      attached.set(id, [...attachments(), attachment])
    }
    if (refusals.length > 0) throw new Error(refusals.join(' '))
    requireImageSupport(session.$catalog.get())
  }

  return {
    attach,
    detach(key: string) {
      const rest = attachments().filter((attachment) => attachment.key !== key)
      discard(attachments().filter((attachment) => attachment.key === key))
      attached.set(id, rest.length > 0 ? rest : undefined)
    },
    /** Hands the draft to `ask` and empties it. Files sent with no words go under their names. */
    send(ask: (text: string, files: ReturnType<typeof attachments>) => string) {
      const files = attachments()
      const text = drafts.get(id)?.trim() || files.map(({ name }) => name).join(', ')
      if (!text) return
      if (text.length > LIMITS.questionChars) throw new Error(getText().questionLimit(LIMITS.questionChars))
      if (files.length > LIMITS.attachments) throw new Error(getText().attachmentLimit(LIMITS.attachments))
      requireImageSupport(session.$catalog.get())
      const question = ask(text, files)
      if (drafts.get(id)?.trim()) typed.set(id, [...(typed.get(id) ?? []), question].slice(-LIMITS.queuedQuestions))
      drafts.set(id, undefined)
      attached.set(id, undefined)
    },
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
    /** Brings back all of a question that is in the chat. */
    async restore(question: string) {
      const { text, files, images } = await call('question', { assistant: id, question })
      if (!drafts.get(id)?.includes(text)) session.addToDraft(id, text)
      const pictures = images.map(async ({ attachmentId, name = '' }) => {
        const { mediaType: type, data } = await call('image', { assistant: id, attachmentId })
        return fileOfBase64(data, name, type)
      })
      const all = [...files.map((file) => new File([file.text], file.name)), ...(await Promise.all(pictures))]
      const present = attachments().map(({ name }) => name)
      await attach(all.filter(({ name }) => !present.includes(name)))
    },
  }
}
