import { AssistantId, LIMITS } from '@side-assistant/protocol'
import * as v from 'valibot'
import type { App } from '../app.ts'
import { call } from '../link/call.ts'
import { onAbort } from '../on-abort.ts'
import { storedIds } from './stored.ts'

/** The session of each chat that this browser has words or files of, open or not. One never asked is only here. */
function chatsWithContent({ outbox }: App): Map<string, string> {
  const chats = new Map<string, string>()
  const pathsOf = (name: string) => storedIds(name).map((id) => id.split('/'))
  for (const [session = '', assistant = ''] of ['draft', 'attached'].flatMap(pathsOf)) chats.set(assistant, session)
  for (const { assistant, session } of outbox.$letters.get()) if (session) chats.set(assistant, session)
  for (const [, assistant = ''] of pathsOf('local')) chats.delete(assistant)
  for (const { assistant, create } of outbox.$letters.get()) if (create) chats.delete(assistant)
  return chats
}

/** Removes the drafts, files and unsent questions of chats that were erased from another browser. */
export function followErasures(app: App): void {
  const { erasures, topics, signal } = app

  async function sweep() {
    const sessions = chatsWithContent(app)
    const chats = [...sessions]
      .flatMap(([assistant, session]) => (session && v.is(AssistantId, assistant) ? { assistant, session } : []))
      .slice(0, LIMITS.assistantsPerSession)
    if (chats.length === 0 || !topics.$stream.get()) return
    // The next connection asks again.
    const erased = await call('erased', { chats }, { signal }).catch((): string[] => [])
    for (const { assistant, session } of chats.filter((chat) => erased.includes(chat.assistant))) {
      const { roster, wipe } = app.session(session)
      // If storage is full, only this page knows that the chat is new.
      if (!roster.creationOf(assistant)) wipe(assistant)
    }
  }

  onAbort(signal, topics.$stream.listen(sweep))
  onAbort(signal, erasures.$vanished.listen(sweep))
  addEventListener('focus', sweep, { signal })
}
