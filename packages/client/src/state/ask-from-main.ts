import { problemOf } from '../link/call.ts'
import { describeProblem } from '../text/describe.ts'
import type { App } from './app.ts'
import { discard } from './attachments.ts'
import { createDraft } from './draft.ts'

/**
 * Opens the latest chat and asks there, leaving its draft as it is. With no question, the files join that draft. If it
 * throws, nothing was taken.
 */
export async function askFromMain(app: App, main: string, question: string, files: File[]): Promise<void> {
  const session = app.session(main)
  if (files.length === 0) return session.openLatest((assistant) => question && session.ask(assistant, question))

  const assistant = await new Promise<string>(session.openLatest)
  const attached = () => session.attached.get(assistant) ?? []
  const earlier = attached().map(({ key }) => key)
  function takeAdded() {
    const kept = attached().filter(({ key }) => earlier.includes(key))
    const added = attached().filter(({ key }) => !earlier.includes(key))
    session.attached.set(assistant, kept.length > 0 ? kept : undefined)
    return added
  }

  try {
    // It is the draft that reads and checks a file.
    await session.refreshCatalog()
    await createDraft(session, assistant, () => app.$text.get()).attach(files)
  } catch (error) {
    discard(takeAdded())
    session.goToMain()
    // It is shown by the main composer, where "another model" would seem to mean the main agent's.
    throw new Error(`${app.$label.get()} · ${describeProblem(problemOf(error), app.$text.get())}`)
  }
  if (question) session.ask(assistant, question, takeAdded())
}
