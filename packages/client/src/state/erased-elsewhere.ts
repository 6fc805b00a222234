import { AssistantId, LIMITS } from '@side-assistant/protocol'
import * as v from 'valibot'
import { call } from '../link/call.ts'
import { onAbort } from '../on-abort.ts'
import type { Basics } from './basics.ts'
import type { Session } from './session.ts'
import { storedIds } from './stored.ts'

/** The session of each chat that this browser has words or files of, open or not. One never asked is only here. */
function chatsWithContent({ outbox }: Basics): Map<string, string> {
  const chats = new Map<string, string>()
  const pathsOf = (name: string) => storedIds(name).map((id) => id.split('/'))
  for (const [session = '', assistant = ''] of ['draft', 'attached'].flatMap(pathsOf)) chats.set(assistant, session)
  for (const { assistant, session } of outbox.$entries.get()) if (session) chats.set(assistant, session)
  for (const [, assistant = ''] of pathsOf('local')) chats.delete(assistant)
  for (const { assistant, create } of outbox.$entries.get()) if (create) chats.delete(assistant)
  return chats
}

/** Removes the drafts, files and unsent questions of chats that were erased from another browser. */
export function followErasedElsewhere(basics: Basics, sessionOf: (id: string) => Session): void {
  const { erasures, topics, signal } = basics

  async function sweep() {
    const sessions = chatsWithContent(basics)
    const chats = [...sessions]
      .flatMap(([assistant, session]) => (session && v.is(AssistantId, assistant) ? { assistant, session } : []))
      .slice(0, LIMITS.assistantsPerSession)
    if (chats.length === 0 || !topics.$stream.get()) return
    // The next connection asks again.
    const erased = await call('erased', { chats }, { signal }).catch((): string[] => [])
    for (const { assistant, session } of chats.filter((chat) => erased.includes(chat.assistant))) {
      const { roster, wipe } = sessionOf(session)
      // If storage is full, only this page knows that the chat is new.
      if (!roster.creationOf(assistant)) wipe(assistant)
    }
  }

  onAbort(signal, topics.$stream.listen(sweep))
  onAbort(signal, erasures.$vanished.listen(sweep))
  addEventListener('focus', sweep, { signal })
}
