import { AssistantId } from '@side-assistant/protocol'
import * as v from 'valibot'
import { listExchanges, titleOf } from '../chat-log/exchanges.ts'
import type { Context } from '../context.ts'
import type { Host } from '../host.ts'
import { AssistantRecord } from '../state/assistant-record.ts'
import { reduce } from '../state/questions.ts'
import { forgetIfErased } from './erased-elsewhere.ts'

type Needs = Pick<Context, 'host' | 'documents' | 'registry' | 'timelines'>

const UNKNOWN_TITLE = '…'

export async function loadRecord(
  { documents, registry }: Pick<Context, 'documents' | 'registry'>,
  id: string,
): Promise<void> {
  const record = await documents.read(id, AssistantRecord)
  if (record) registry.adopt({ ...record, queue: reduce(record.queue, { type: 'restart' }) })
}

/** Makes an assistant this host's to change, and first reads what another host may have done with it. */
export async function claim(context: Needs, id: string): Promise<void> {
  const { host } = context
  if (!(await host.claims.take(id))) return
  try {
    await catchUp(context, id)
  } catch (error) {
    // Or the next change would skip the reading, and write an old record over the new.
    await host.claims.release(id)
    throw error
  }
}

async function catchUp(context: Needs, id: string): Promise<void> {
  const { documents, registry, timelines } = context
  const hasRecord = await documents.has(id)
  await (hasRecord ? loadRecord : forgetIfErased)(context, id)
  const record = registry.peek(id)
  if (!record) return
  await timelines.use(id, (side) => side.refresh())
  // It was rebuilt while its log could not be read.
  if (!hasRecord && record.title === UNKNOWN_TITLE && !record.model) await rebuild(context, record)
}

/** Lists an assistant that another host has made since our start. */
export async function discover(context: Needs, id: string): Promise<void> {
  if (await context.documents.has(id)) await loadRecord(context, id)
  await adoptUnlistedChats(context, (chat) => chat === id)
}

export async function adoptUnlistedChats(context: Needs, isWanted: (id: string) => boolean): Promise<void> {
  const { documents, host, registry } = context
  for (const chat of await host.listChats()) {
    if (!isWanted(chat.id) || registry.peek(chat.id) || !v.is(AssistantId, chat.id)) continue
    // Another host may have made it since the records were read.
    if (await documents.has(chat.id)) await loadRecord(context, chat.id)
    if (!registry.peek(chat.id)) await rebuild(context, chat)
  }
}

/** A chat whose record is lost comes back from its log, read-only, on its last model and under its first question. */
function rebuild(
  { registry, timelines }: Pick<Context, 'registry' | 'timelines'>,
  chat: Awaited<ReturnType<Host['listChats']>>[number],
): Promise<void> {
  return timelines.use(chat.id, ({ state, timeline }) => {
    if (state === 'missing') return
    const title = titleOf(listExchanges(timeline)[0]?.question?.parts.at(-1) ?? UNKNOWN_TITLE)
    registry.adopt({ ...chat, title, model: timeline.model, logged: true, queue: [] })
  })
}
