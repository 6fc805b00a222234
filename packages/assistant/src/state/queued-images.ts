import * as v from 'valibot'
import type { Context } from '../context.ts'
import { AssistantRecord, imageIdsOf } from './assistant-record.ts'

const Queued = v.object({ data: v.object({ queue: v.optional(AssistantRecord.entries.queue, []) }) })

/** The images that other assistants' questions wait with. From the disk, which has other hosts' questions too. */
export async function queuedImages({ host: { store } }: Context, except: string): Promise<string[]> {
  const ids: string[] = []
  for (const name of await store.names()) {
    if (name.startsWith(except)) continue
    // The queue of a file that cannot be used is never asked.
    const stored = v.safeParse(Queued, await store.read(name).catch(() => undefined))
    if (stored.success) ids.push(...imageIdsOf(stored.output.data.queue))
  }
  return ids
}
