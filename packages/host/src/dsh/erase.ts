import { rm } from 'node:fs/promises'
import { Refusal } from '@side-assistant/protocol'
import { mainSessionOf } from './lineage.ts'
import { awaitLastWrites, logFolderOf } from './log-folder.ts'
import { dropCacheRow, eraseCacheCopies } from './projection-cache.ts'
import { listHeaders } from './read-log.ts'
import { eraseSpills } from './spills.ts'
import type { Context } from './types.ts'

/** DSH has no call for this, so we remove the log's folder, the spilled output and the row in the projection cache. */
export async function eraseChat(ctx: Context, home: string, id: string, cwd: string | undefined): Promise<void> {
  // They would otherwise bring the folder back.
  await awaitLastWrites(ctx, id)
  const header = (await listHeaders(ctx)).find((candidate) => candidate.id === id)
  if (header && mainSessionOf(header) === undefined) throw new Refusal('forbidden', `${id} is not a side assistant`)
  if (ctx.get('sessions')?.get(id)) throw new Error(`${id} is still running`)
  const folder = logFolderOf(ctx, header ?? { id, cwd })
  if (!folder) throw new Error('DSH keeps this log in no folder of its own')
  const writer = await lockLog(ctx, id)
  try {
    await eraseSpills(ctx, id)
    // On rc.8 this writes the whole cache, which a full disk may take only once the rest has gone.
    await dropCacheRow(ctx, id).catch(() => {})
    await rm(folder, { recursive: true, force: true })
  } finally {
    await writer?.close()
  }
  await eraseCached(ctx, home, id, header?.createdAt)
  if (await ctx.get('sessionPersistence')?.stat?.(id)) throw new Error('DSH keeps another copy of this log')
}

/** DSH 0.2 has one writer for a log, by a lock in its folder: removing that would let a second one in. */
async function lockLog(ctx: Context, id: string) {
  try {
    return await ctx.get('sessionPersistence')?.open?.(id, 'write')
  } catch (error) {
    if ((error as Error).name === 'SessionAlreadyOwnedError')
      throw new Refusal('in-use', 'Another DSH has its log open')
    // DSH opens no log that is missing or damaged, and that must still be erasable.
    return undefined
  }
}

export async function eraseCached(ctx: Context, home: string, id: string, createdAt?: number): Promise<void> {
  await dropCacheRow(ctx, id)
  await eraseCacheCopies(home, id, createdAt)
}
