import { existsSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { fdir } from 'fdir'
import { SKIPPED } from '../workspace-files.ts'
import type { Contents } from './contents.ts'
import { type Git, openGit, repositoryRootOf } from './git.ts'
import { type Blobs, dirtyFiles, headOf } from './git-queries.ts'
import { type Reader, readVersion, type Version } from './version.ts'

export const MAX_FILES = 5000
const READ_BYTES = 16 * 1024 * 1024
const WALK_MS = 5000

/** A workspace as a commit and the files that may differ from it. Without git, those are all its files. */
export interface Snapshot {
  folder: string
  git?: Git
  head?: string
  files: Map<string, Version>
  /** What `head` has for each of `files`. */
  committed: Blobs
  /** It holds submodules or other repositories, whose files are not seen. */
  hasNested: boolean
}

export const readerFor = (git: Git | undefined, contents: Contents): Reader => ({
  hash: git?.hash ?? 'sha1',
  contents,
  bytesLeft: READ_BYTES,
})

async function allFiles(folder: string): Promise<Blobs> {
  const signal = AbortSignal.timeout(WALK_MS)
  const paths = await new fdir({ relativePaths: true, pathSeparator: '/', maxFiles: MAX_FILES + 1, signal })
    .exclude((name) => SKIPPED.has(name))
    .crawl(folder)
    .withPromise()
  signal.throwIfAborted()
  return new Map(paths.map((path) => [path, undefined]))
}

/** Rejects if the workspace cannot be read, or has too many files that git does not hold. */
export async function takeSnapshot(workspace: string, contents: Contents, last?: Snapshot): Promise<Snapshot> {
  const folder = await realpath(workspace)
  const git = await openGit(folder)
  const head = git && (await headOf(git))
  const committed = git && head ? await dirtyFiles(git, head) : await allFiles(folder)
  if (committed.size > MAX_FILES) throw new Error(`${folder} has more than ${MAX_FILES} files to read`)
  const reader = readerFor(git, contents)
  const files = new Map<string, Version>()
  let hasNested = git !== undefined && existsSync(join(repositoryRootOf(folder) ?? folder, '.gitmodules'))
  // One at a time, which leaves Node's other file threads to the agent.
  for (const path of committed.keys()) {
    if (path.endsWith('/')) hasNested = true
    else files.set(path, await readVersion(join(folder, path), reader, last?.files.get(path)))
  }
  return { folder, git, head, files, committed, hasNested }
}
