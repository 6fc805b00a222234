import * as v from 'valibot'
import type { Context } from '../context.ts'
import { AssistantRecord, imageIdsOf } from '../state/assistant-record.ts'
import { SETTINGS_KEY } from '../state/settings-store.ts'

const Queued = v.object({ data: v.object({ queue: v.optional(AssistantRecord.entries.queue, []) }) })

/** The images that other assistants' questions wait with. From the disk, which has other hosts' questions too. */
export async function queuedImages({ host: { store } }: Pick<Context, 'host'>, except: string): Promise<string[]> {
  const ids: string[] = []
  for (const name of await store.names()) {
    if (name.startsWith(except) || name.startsWith(SETTINGS_KEY)) continue
    const content = await store.read(name).catch(async (error) => {
      // The queue of a damaged file is never asked, but one that cannot be read now may be.
      if (!(error instanceof SyntaxError) && (await store.names()).includes(name)) throw error
    })
    const stored = v.safeParse(Queued, content)
    if (stored.success) ids.push(...imageIdsOf(stored.output.data.queue))
  }
  return ids
}
