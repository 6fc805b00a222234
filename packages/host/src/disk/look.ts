import type { Committed } from './committed.ts'
import type { Contents } from './contents.ts'
import { NO_FILE } from './git-queries.ts'
import { readerFor, type Snapshot } from './snapshot.ts'
import type { Version } from './version.ts'

/** A workspace as it is now, for all the comparisons of one request. */
export interface Look {
  now: Snapshot
  committed: Committed
  /** A file that the snapshot lacks is looked at once, however many comparisons want it. */
  versionsOf(paths: string[]): Promise<[path: string, version: Version][]>
}

export function lookOf(now: Snapshot, committed: Committed, contents: Contents): Look {
  const reader = readerFor(now.git, contents)
  const known = new Map(now.files)
  let reading = Promise.resolve()

  async function read(paths: string[]) {
    const missing = paths.filter((path) => !known.has(path))
    for (const [path, version] of await committed.versionsOf(now.folder, missing, reader)) known.set(path, version)
  }

  return {
    now,
    committed,
    async versionsOf(paths) {
      const done = reading.then(() => read(paths))
      reading = done.catch(() => {})
      await done
      return paths.map((path) => [path, known.get(path) ?? NO_FILE])
    },
  }
}
