import { messageOf, type RequestOf } from '@side-assistant/protocol'
import type { Context } from '../context.ts'

type Needs = Pick<Context, 'host' | 'documents' | 'registry' | 'timelines'>

/** Erasing removes the log and then the record, while a fault takes one of them or leaves it unreadable. */
async function isGoneFromDisk({ documents, host }: Pick<Context, 'host' | 'documents'>, id: string): Promise<boolean> {
  return !(await documents.hasFileOf(id)) && !(await host.listChats()).some((chat) => chat.id === id)
}

/** Drops an assistant that another host on this home has erased, before anything of it is written back. */
export async function forgetIfErased(context: Needs, id: string): Promise<void> {
  const { host, registry, timelines } = context
  const record = registry.peek(id)
  // Our own erasure may have images left to remove.
  if (!record || record.erasing || !(await isGoneFromDisk(context, id))) return
  registry.forget(id)
  timelines.drop(id)
  await host.claims.release(id)
  await host.eraseCached(id).catch((error) => host.warn(messageOf(error)))
}

/** Forgets at once what other hosts erase: DSH's own cache would not wait for a change of ours to write it back. */
export function followErasures(context: Needs): () => void {
  const { host } = context
  return host.store.onRemove((name) => {
    const [id = name] = name.split('~')
    if (!host.claims.holds(id)) {
      forgetIfErased(context, id).catch((error) => host.warn(messageOf(error)))
    }
  })
}

/** Which of a browser's chats are erased. Another home may be served at the same address, so the session must be here. */
export async function findErased(context: Needs, { chats }: RequestOf<'erased'>): Promise<string[]> {
  const erased: string[] = []
  for (const { assistant, session } of chats) {
    const record = context.registry.peek(assistant)
    const isErased = record
      ? record.erasing
      : (await isGoneFromDisk(context, assistant)) && (await context.host.hasSession(session))
    if (isErased) erased.push(assistant)
  }
  return erased
}
