import { stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { findPaths } from '../find-paths.ts'
import { inSlices } from './in-slices.ts'
import { listHeaders, readLog } from './read-log.ts'
import { need } from './services.ts'
import type { Context, SessionHeader } from './types.ts'

export interface ImageFile {
  /** The hash of its content, which is how logs and paths name it. */
  hash: string
  path: string
  storedAt: number
}

/** The ids of the images in one log. Text that merely quotes an id has its quotes escaped, and does not match. */
export async function imagesInLog(ctx: Context, session: string): Promise<string[]> {
  const ids = new Set<string>()
  await scan(ctx, session, (json) => {
    for (const [id] of json.matchAll(/(?<="attachmentId":")[^"]+/g)) ids.add(id)
  })
  return [...ids]
}

/**
 * DSH counts no references, so every log is searched. `unused` has the images that none names. `doubt` is a log that
 * cannot be read and may name some of the rest.
 */
export async function findUnused(ctx: Context, images: ImageFile[]): Promise<{ unused: ImageFile[]; doubt?: string }> {
  const logs = need(ctx, 'sessionPersistence', 'Erasing images')
  function folderOf(session: Pick<SessionHeader, 'id' | 'cwd'>) {
    const location = logs.locate?.(session)
    if (location?.kind !== 'jsonl') throw new Error('DSH keeps its logs in no folders')
    return dirname(location.path)
  }
  // From the disk, since DSH leaves out of its list a log that is damaged or of a later format.
  const unread = new Set(await findPaths(dirname(dirname(folderOf({ id: 'probe' }))), '*/*'))
  const unnamed = new Set(images)
  for (const header of await listHeaders(ctx)) {
    if (unnamed.size === 0) break
    await scan(ctx, header.id, (json) => {
      for (const image of unnamed) if (json.includes(image.hash)) unnamed.delete(image)
    }).then(
      () => unread.delete(folderOf(header)),
      () => unread.add(folderOf(header)),
    )
  }
  let doubt: string | undefined
  for (const folder of unnamed.size > 0 ? unread : []) {
    const writtenAt = await lastWriteIn(folder)
    for (const image of unnamed) if (writtenAt >= image.storedAt && unnamed.delete(image)) doubt = folder
  }
  return { unused: [...unnamed], doubt }
}

async function scan(ctx: Context, session: string, look: (json: string) => void): Promise<void> {
  const events = (await readLog(ctx, session))?.events ?? []
  function* walk() {
    for (const event of events) yield look(JSON.stringify(event))
  }
  await inSlices(walk())
}

async function lastWriteIn(folder: string): Promise<number> {
  const logs = await Promise.all((await findPaths(folder, '*.jsonl*')).map((path) => stat(path)))
  return Math.max(0, ...logs.map(({ ctimeMs }) => ctimeMs))
}
