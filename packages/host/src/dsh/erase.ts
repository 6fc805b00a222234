import { glob, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Refusal } from '@side-assistant/protocol'
import { mainSessionOf } from './lineage.ts'
import { awaitLastWrites, logFolderOf } from './log-folder.ts'
import { listHeaders } from './read-log.ts'
import type { Context, SessionHeader } from './types.ts'

/** DSH has no call for this, so we remove the log's folder and the session's row in the projection cache. */
export async function eraseChat(ctx: Context, home: string, id: string, cwd: string | undefined): Promise<void> {
  // They would otherwise bring the folder back.
  await awaitLastWrites(ctx, id)
  const header = (await listHeaders(ctx)).find((candidate) => candidate.id === id)
  if (header && mainSessionOf(header) === undefined) throw new Refusal('forbidden', `${id} is not a side assistant`)
  await eraseSession(ctx, header ?? { id, cwd })
  await removeTornCacheWrites(join(home, 'storages'), id)
  await removeCacheFiles(join(home, 'storages', 'session_projcache', 'sessions'), id)
}

/** DSH 0.2 keeps each row in a file, and may have set a copy of it aside. */
async function removeCacheFiles(folder: string, id: string): Promise<void> {
  for await (const name of glob(`${id}.json*`, { cwd: folder })) await rm(join(folder, name), { force: true })
}

/** A killed host can leave a temporary copy of the cache. One that names the chat is no write still under way. */
async function removeTornCacheWrites(folder: string, id: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const text = /^\..+\.tmp$/.test(name) ? await readFile(join(folder, name), 'utf8').catch(() => '') : ''
    if (text.includes('"session_projcache"') && text.includes(id)) await rm(join(folder, name), { force: true })
  }
}

async function eraseSession(ctx: Context, session: Pick<SessionHeader, 'id' | 'cwd'>): Promise<void> {
  if (ctx.get('sessions')?.get(session.id)) throw new Error(`${session.id} is still running`)
  const folder = logFolderOf(ctx, session)
  if (!folder) throw new Error('DSH keeps this log in no folder of its own')
  // The cache's writes are queued in order, so this one comes after the write that closing the session started.
  await ctx.get('storageDomain')?.get('session_projcache')?.table('sessions').delete(session.id)
  await rm(folder, { recursive: true, force: true })
  if (await ctx.get('sessionPersistence')?.stat?.(session.id)) throw new Error('DSH keeps another copy of this log')
}
