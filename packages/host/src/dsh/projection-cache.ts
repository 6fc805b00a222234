import { rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { writeFile } from 'atomically'
import * as v from 'valibot'
import { findPaths } from '../find-paths.ts'
import { textOf } from '../if-missing.ts'
import type { Context } from './types.ts'

const CACHE = 'session_projcache'
/** No write of a row takes this long. */
const TORN_AFTER_MS = 60_000

const WholeCache = v.looseObject({ tables: v.looseObject({ sessions: v.record(v.string(), v.unknown()) }) })

/** The cache's writes are queued in order, so this one comes after the write that closing the session started. */
export async function dropCacheRow(ctx: Context, id: string): Promise<void> {
  await ctx.get('storageDomain')?.get(CACHE)?.table('sessions').delete(id)
}

/** Removes the copies of a row that DSH no longer knows of. A row has previews of questions and answers. */
export async function eraseCacheCopies(home: string, id: string, createdAt?: number): Promise<void> {
  const storages = join(home, 'storages')
  const rows = join(storages, CACHE, 'sessions')
  // DSH 0.2 keeps each row in a file, and may have set a copy of it aside.
  for (const path of await findPaths(rows, `${id}.json*`)) await rm(path, { force: true })
  for (const path of await findPaths(rows, '.*.tmp'))
    if (await isTornRow(path, createdAt)) await rm(path, { force: true })
  for (const path of await findPaths(storages, '.*.tmp')) {
    // A copy of rc.8's whole cache that still names the chat is no write under way.
    const text = await textOf(path)
    if (text.includes(`"${CACHE}"`) && text.includes(id)) await rm(path, { force: true })
  }
  await eraseFromWholeCache(join(storages, `${CACHE}.json`), id)
}

/** A row that a killed host left half written does not name its session, and is of no use to any. */
async function isTornRow(path: string, createdAt: number | undefined): Promise<boolean> {
  const written = (await stat(path).catch(() => undefined))?.mtimeMs ?? Date.now()
  if (written < Math.max(performance.timeOrigin, Date.now() - TORN_AFTER_MS)) return true
  return createdAt !== undefined && (await textOf(path)).includes(`"createdAt": ${createdAt}`)
}

/** DSH 0.2 copies the rows out of rc.8's file, and leaves that as it was. */
async function eraseFromWholeCache(path: string, id: string): Promise<void> {
  const text = await textOf(path)
  if (!text.includes(`"${id}":`)) return
  const cache = v.safeParse(v.pipe(v.string(), v.parseJson(), WholeCache), text)
  // No release can use a cache that does not parse.
  if (!cache.success) return rm(path, { force: true })
  delete cache.output.tables.sessions[id]
  await writeFile(path, `${JSON.stringify(cache.output, null, 2)}\n`, { timeout: 1000 })
}
