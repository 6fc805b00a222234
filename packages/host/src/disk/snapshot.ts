import { existsSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { fdir } from 'fdir'
import { SKIPPED } from '../workspace-files.ts'
import { anyLeadsOut, type BlindSpots, blindSpotsOf, presentAmong } from './blind-spots.ts'
import type { Contents } from './contents.ts'
import { type Git, openGit, repositoryRootOf } from './git.ts'
import { type Blobs, dirtyFiles, headOf, ignoredPaths, NO_FILE } from './git-queries.ts'
import { type Reader, readVersions, type Version } from './version.ts'

export const MAX_FILES = 5000
const READ_BYTES = 16 * 1024 * 1024
const WALK_MS = 5000
/** A snapshot holds the environment in which git is run. */
export const BYTES = { snapshot: 20_000, path: 200, version: 500 }

/** A workspace as a commit and the files that may differ from it. Without git, those are all its files. */
export interface Snapshot {
  folder: string
  git?: Git
  head?: string
  files: Map<string, Version>
  /** What `head` has for each of `files`. */
  committed: Blobs
  /**
   * Files and folders that exist and are not looked at, as `ignoredPaths` gives them. Only the past is asked for these,
   * so a snapshot that is not kept just hands on the last one's.
   */
  hidden: ReadonlySet<string>
  blindSpots?: BlindSpots
  /** It holds other repositories, links that lead out of it, or too many files that git was told to overlook. */
  hasUnseen: boolean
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
  return new Map(paths.map((path) => [path, NO_FILE]))
}

/** Rejects if the workspace cannot be read, or has too many files that git does not hold. */
export async function takeSnapshot(
  workspace: string,
  contents: Contents,
  last: Snapshot | undefined,
  isKept: boolean,
): Promise<Snapshot> {
  const folder = await realpath(workspace)
  const git = await openGit(folder)
  const head = git && (await headOf(git))
  const [dirty, blindSpots, ignored = []] = await Promise.all([
    git && head ? dirtyFiles(git, head) : allFiles(folder),
    git && blindSpotsOf(git, folder, last?.blindSpots),
    git && isKept ? ignoredPaths(git).catch(() => []) : undefined,
  ])
  const committed = blindSpots ? new Map([...(await presentAmong(folder, blindSpots.marked)), ...dirty]) : dirty
  if (committed.size > MAX_FILES) throw new Error(`${folder} has more than ${MAX_FILES} files to read`)
  const { nested = [], plain = [] } = Object.groupBy(committed.keys(), (path) =>
    path.endsWith('/') ? 'nested' : 'plain',
  )
  const files = await readVersions(folder, plain, readerFor(git, contents), (path) => last?.files.get(path))
  const links = [...(blindSpots?.links ?? []), ...[...files.keys()].filter((path) => files.get(path)?.isLink)]
  const hasSubmodules = git !== undefined && existsSync(join(repositoryRootOf(folder) ?? folder, '.gitmodules'))
  const hasUnseen = hasSubmodules || nested.length > 0 || blindSpots?.hasMore || (await anyLeadsOut(folder, links))
  const hidden = isKept
    ? shared([...nested, ...ignored].slice(0, MAX_FILES), last?.hidden)
    : (last?.hidden ?? new Set())
  return { folder, git, head, files, committed, hidden, blindSpots, hasUnseen }
}

/** An estimate of what it adds in memory to the snapshot `before`, with which it shares what has not changed. */
export function bytesOf({ files, hidden }: Snapshot, before?: Snapshot): number {
  let bytes = BYTES.snapshot
  for (const [path, version] of files)
    bytes += BYTES.path + 2 * path.length + (before?.files.get(path) === version ? 0 : BYTES.version)
  if (hidden !== before?.hidden) for (const path of hidden) bytes += BYTES.path + 2 * path.length
  return bytes
}

/** Most snapshots have the same as the last. */
const shared = (paths: string[], last?: ReadonlySet<string>) =>
  last?.size === paths.length && paths.every((path) => last.has(path)) ? last : new Set(paths)

export function hides({ hidden }: Snapshot, path: string): boolean {
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1))
    if (hidden.has(path.slice(0, end + 1))) return true
  return hidden.has(path)
}
