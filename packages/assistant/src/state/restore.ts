import { AssistantId, messageOf } from '@side-assistant/protocol'
import * as v from 'valibot'
import { listExchanges, titleOf } from '../chat/exchanges.ts'
import type { Context } from '../context.ts'
import { AssistantRecord } from './assistant-record.ts'
import { forgetIfErased } from './erased-elsewhere.ts'
import { reduce } from './questions.ts'
import { SETTINGS_KEY } from './settings-store.ts'

/** Loads our state and writes nothing. Whatever cannot be loaded is reported, and the rest still works. */
export async function restore(context: Context): Promise<void> {
  for (const load of [loadDocuments, adoptUnlistedChats]) {
    await load(context).catch((error) =>
      context.problems.report(load.name, `Stored chats may be missing: ${messageOf(error)}`),
    )
  }
}

async function loadDocuments(context: Context): Promise<void> {
  for (const key of await context.documents.keys()) {
    if (key === SETTINGS_KEY) await context.settings.load()
    if (v.is(AssistantId, key)) await loadRecord(context, key)
  }
}

async function loadRecord({ documents, registry }: Context, id: string): Promise<void> {
  const record = await documents.read(id, AssistantRecord)
  if (record) registry.adopt({ ...record, queue: reduce(record.queue, { type: 'restart' }) })
}

/** Makes an assistant this host's to change, and first reads what another host may have done with it. */
export async function claim(context: Context, id: string): Promise<void> {
  const { documents, host, registry, timelines } = context
  if (!(await host.claims.take(id))) return
  if (await documents.has(id)) await loadRecord(context, id)
  else await forgetIfErased(context, id)
  if (registry.peek(id)) await timelines.use(id, (side) => side.refresh())
}

/** Lists an assistant that another host has made since our start. */
export async function discover(context: Context, id: string): Promise<void> {
  if (await context.documents.has(id)) await loadRecord(context, id)
  await adoptUnlistedChats(context, id)
}

/** A chat whose record is lost comes back from its log, read-only, on its last model and under its first question. */
async function adoptUnlistedChats({ host, registry, timelines }: Context, only?: string): Promise<void> {
  for (const chat of await host.listChats()) {
    if ((only && chat.id !== only) || registry.peek(chat.id) || !v.is(AssistantId, chat.id)) continue
    const timeline = await timelines.use(chat.id, (side) => side.timeline)
    const title = titleOf(listExchanges(timeline)[0]?.question?.parts.at(-1) ?? '…')
    registry.adopt({ ...chat, title, model: timeline.model, logged: true, queue: [] })
  }
}
