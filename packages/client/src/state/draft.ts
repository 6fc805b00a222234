import { type Catalog, LIMITS, type ModelChoice, type ModelOption } from '@side-assistant/protocol'
import type { Text } from '../text/en.ts'
import { discard, keep } from './attachments.ts'
import type { Session } from './session.ts'

export const optionOf = (models: ModelOption[], choice: ModelChoice | undefined) =>
  models.find(({ provider, model }) => provider === choice?.provider && model === choice.model)

/** What is typed and attached in one assistant's composer. Each action throws the reason why it was refused. */
export function createDraft(session: Session, id: string, getText: () => Text) {
  const { attached, drafts, roster } = session
  const attachments = () => attached.get(id) ?? []

  /** With no catalogue yet, the host decides. */
  function requireImageSupport(catalog: Catalog | undefined) {
    if (!catalog || !attachments().some(({ mediaType }) => mediaType)) return
    const choice = roster.$assistants.get().find((assistant) => assistant.id === id)?.model ?? catalog.defaultModel
    const option = optionOf(catalog.models, choice)
    if (option && !option.images) throw new Error(getText().textOnlyModel(option.name))
  }

  return {
    /** A file that is refused does not keep the others out. */
    async attach(files: File[]) {
      const maxImageBytes = session.$catalog.get()?.maxImageBytes ?? LIMITS.imageBytes
      const refusals: string[] = []
      for (const file of files) {
        if (attachments().length >= LIMITS.attachments) throw new Error(getText().attachmentLimit(LIMITS.attachments))
        await keep(file, maxImageBytes, getText()).then(
          (attachment) => attached.set(id, [...attachments(), attachment]),
          (error: Error) => refusals.push(error.message),
        )
      }
      if (refusals.length > 0) throw new Error(refusals.join(' '))
      requireImageSupport(session.$catalog.get())
    },
    detach(key: string) {
      const rest = attachments().filter((attachment) => attachment.key !== key)
      discard(attachments().filter((attachment) => attachment.key === key))
      attached.set(id, rest.length > 0 ? rest : undefined)
    },
    /** Hands the draft to `ask` and empties it. Files sent with no words go under their names. */
    send(ask: (text: string, files: ReturnType<typeof attachments>) => void) {
      const files = attachments()
      const text = drafts.get(id)?.trim() || files.map(({ name }) => name).join(', ')
      if (!text) return
      if (text.length > LIMITS.questionChars) throw new Error(getText().questionLimit(LIMITS.questionChars))
      requireImageSupport(session.$catalog.get())
      ask(text, files)
      drafts.set(id, undefined)
      attached.set(id, undefined)
    },
  }
}
