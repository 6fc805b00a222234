import { createHash } from 'node:crypto'
import { fieldsOf, type Git } from './git.ts'
import type { Version } from './version.ts'

const RAW = ['--raw', '-z', '--relative', '--no-renames', '--no-abbrev', '--ignore-submodules=all']
/** Windows allows 32,000 characters on a command line. */
const PATHS_PER_CALL = 100

/** Each path's blob on the older side of a comparison; without an id where it had none. */
export type Blobs = Map<string, Version>

export const NO_FILE: Version = { id: undefined }

export const blobOf = ({ tracksModes }: Git, id = '', mode = ''): Version =>
  /^0*$/.test(id) ? NO_FILE : { id, isExecutable: tracksModes ? mode.endsWith('755') : undefined }

const emptyTreeOf = ({ hash }: Git) => createHash(hash).update('tree 0\0').digest('hex')

const resolve = async (git: Git, name: string) =>
  (await git.run(['rev-parse', '--quiet', '--verify', name], { no: 1 })).toString().trim()

function blobsIn(git: Git, raw: Buffer): Blobs {
  const fields = fieldsOf(raw)
  const blobs: Blobs = new Map()
  for (let index = 0; index < fields.length; index += 2) {
    const [mode, , id] = fields[index]?.split(' ') ?? []
    blobs.set(fields[index + 1] ?? '', blobOf(git, id, mode))
  }
  return blobs
}

/** The empty tree, before the first commit. */
export const headOf = async (git: Git): Promise<string> => (await resolve(git, 'HEAD')) || emptyTreeOf(git)

/** What was checked out at `time`, by the reflog or else by the dates of commits. */
export async function headAt(git: Git, time: number): Promise<{ head: string; isCommit: boolean }> {
  const date = `${Math.floor(time / 1000)} +0000`
  const tip = (await resolve(git, `HEAD@{${date}}`).catch(() => '')) || (await resolve(git, 'HEAD'))
  const commit = tip && (await git.run(['rev-list', '-1', `--before=${date}`, tip, '--'])).toString().trim()
  return { head: commit || emptyTreeOf(git), isCommit: commit !== '' }
}

/** The files that may differ from `head`. Unlike `status` and `diff`, these commands never refresh the index. */
export async function dirtyFiles(git: Git, head: string): Promise<Blobs> {
  const [tracked, untracked] = await Promise.all([
    git.run(['diff-index', ...RAW, head, '--']),
    git.run(['ls-files', '-z', '--others', '--exclude-standard']),
  ])
  return new Map([...fieldsOf(untracked).map((path) => [path, NO_FILE] as const), ...blobsIn(git, tracked)])
}

/** The ignored files, and the ignored folders with a `/` in place of all that they hold. */
export async function ignoredPaths(git: Git): Promise<string[]> {
  const paths = fieldsOf(
    await git.run(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']),
  )
  // A folder whose files just happen to be all ignored is listed ahead of them.
  return paths.filter((path, at) => !(path.endsWith('/') && paths[at + 1]?.startsWith(path)))
}

export const filesBetween = async (git: Git, from: string | undefined, to: string): Promise<Blobs> =>
  from === to ? new Map() : blobsIn(git, await git.run(['diff-tree', '-r', ...RAW, from ?? emptyTreeOf(git), to, '--']))

/** Those of `paths` in which git would notice a change. */
export async function watchedAmong(git: Git, paths: string[]): Promise<string[]> {
  const watched: string[] = []
  for (let from = 0; from < paths.length; from += PATHS_PER_CALL) {
    const some = paths.slice(from, from + PATHS_PER_CALL)
    const tagged = fieldsOf(await git.run(['--literal-pathspecs', 'ls-files', '-z', '-v', '--', ...some]))
    watched.push(...tagged.flatMap((entry) => (entry.startsWith('H ') ? entry.slice(2) : [])))
  }
  return watched
}

/** How a file's blob differs from the file on disk. */
export type Conversion = 'line-endings' | 'filter'

export async function conversionsOf(git: Git, paths: string[]): Promise<Map<string, Conversion>> {
  const conversions = new Map<string, Conversion>()
  if (paths.length === 0) return conversions
  const names = ['text', 'eol', 'filter', 'ident', 'working-tree-encoding']
  const fields = fieldsOf(await git.run(['check-attr', '-z', '--stdin', ...names], { input: `${paths.join('\0')}\0` }))
  const isSet = (value: string | undefined) => value !== 'unspecified' && value !== 'unset'
  for (const [index, path] of paths.entries()) {
    const [text, eol, ...filters] = names.map((_, at) => fields[(index * names.length + at) * 3 + 2])
    if (filters.some(isSet)) conversions.set(path, 'filter')
    else if (text !== 'unset' && (git.convertsLineEndings || isSet(text) || isSet(eol)))
      conversions.set(path, 'line-endings')
  }
  return conversions
}

export async function readBlob(git: Git, blob: string, maxBytes: number): Promise<Buffer | 'large'> {
  const size = Number(await git.run(['cat-file', '-s', blob]))
  return size > maxBytes ? 'large' : git.run(['cat-file', 'blob', blob])
}
