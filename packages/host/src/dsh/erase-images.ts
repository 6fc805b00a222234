import { rmSync, statSync } from 'node:fs'
import { rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import * as v from 'valibot'
import { findPaths } from '../find-paths.ts'
import { ifMissing, textOf } from '../if-missing.ts'
import { findUnused, type ImageFile } from './image-uses.ts'
import { need } from './services.ts'
import type { Context } from './types.ts'

/** By then an image that was stored for a message is in that message's log, or in our queue. */
const SETTLE_MS = 2000

const Uploads = v.object({ records: v.array(v.object({ attachmentId: v.string(), variantId: v.string() })) })

const hashOf = (id: string) => /^sha256:([0-9a-f]{64})$/.exec(id)?.[1]

/** Storing an image, even one that is there already, sets the mode of its folder. So this sees other hosts too. */
const lastStored = ({ path }: ImageFile) => statSync(dirname(path)).ctimeMs

/** DSH stores an image once for all sessions. This removes those that nothing else uses, and rejects if in doubt. */
export async function eraseImages(
  ctx: Context,
  home: string,
  ids: string[],
  queued: () => Promise<string[]>,
): Promise<void> {
  const { root, cacheRoot } = need(ctx, 'attachments', 'Erasing images')
  if (!root) throw new Error('DSH keeps images in no folder')
  const files = ids.flatMap((id): ImageFile | [] => {
    const hash = hashOf(id)
    const path = hash && join(root, 'objects', hash.slice(0, 2), hash)
    const file = path && statSync(path, { throwIfNoEntry: false })
    return hash && path && file ? { hash, path, storedAt: file.mtimeMs } : []
  })
  if (files.length === 0) return
  const before = new Map(files.map((file) => [file, lastStored(file)]))
  await setTimeout(Math.max(0, Math.min(SETTLE_MS, Math.max(...before.values()) + SETTLE_MS - Date.now())))
  // The queues first: a question leaves its queue only once it is in its log.
  const waiting = (await queued()).map(hashOf)
  const { unused, doubt } = await findUnused(
    ctx,
    files.filter(({ hash }) => !waiting.includes(hash)),
  )
  if (cacheRoot && unused.length > 0) await eraseScaledCopies(home, cacheRoot, unused)
  // Nothing is awaited from this look until they are gone.
  const untouched = unused.filter((file) => lastStored(file) === before.get(file))
  for (const { path } of untouched) rmSync(path, { force: true })
  if (untouched.length < unused.length) throw new Error('one of its images has just been stored again')
  if (doubt) throw new Error(`an image is kept, since the log in ${doubt} cannot be read and may use it`)
}

/**
 * DSH 0.2 caches the scaled copies that it sends. Only its list of uploads says whose they are, so one that is not in
 * that list goes if it is new enough to be ours. DSH makes a missing copy again.
 */
async function eraseScaledCopies(home: string, cacheRoot: string, images: ImageFile[]): Promise<void> {
  const text = await textOf(join(home, 'llm-deepseek', 'files-v3.json'))
  const uploads = v.safeParse(v.pipe(v.string(), v.parseJson(), Uploads), text)
  const records = uploads.success ? uploads.output.records : []
  const sources = new Map(records.map((it) => [hashOf(it.variantId), hashOf(it.attachmentId)]))
  for (const path of await findPaths(cacheRoot, 'request-images/*/*')) {
    const writtenAt = (await stat(path).catch(ifMissing(undefined)))?.mtimeMs ?? 0
    if (path.endsWith('.tmp') && writtenAt > performance.timeOrigin) continue
    const source = sources.get(basename(path))
    if (images.some(({ hash, storedAt }) => (source ? source === hash : writtenAt >= storedAt))) {
      await rm(path, { force: true })
    }
  }
}
