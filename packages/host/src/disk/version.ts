import { createHash } from 'node:crypto'
import type { Stats } from 'node:fs'
import { lstat, readFile, readlink } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Contents } from './contents.ts'

export const FILE_BYTES = 1024 * 1024
/** Within this time of a write, another can leave a file's size and times as they are. */
const RACY_MS = 2000
const STATS_AT_ONCE = 64

/** A file at one moment. */
export interface Version {
  /** Git's name for its content, or for a file that was not read its size and time. Undefined if there is no file. */
  id: string | undefined
  /** The same with LF for CRLF, if it has any. */
  lfId?: string
  /** It has been as it is since then, at the latest. Absent for a commit's blob. */
  changedAt?: number
  /** When its content was last written, by its own account. */
  writtenAt?: number
  /** Its permission bits. Absent for a link, and for a blob, of which only `isExecutable` can be known. */
  mode?: number
  isExecutable?: boolean
  isLink?: boolean
  /** While this stays the same, the file need not be read again. */
  stamp?: string
  opaque?: 'binary' | 'large' | 'not-kept'
  isEmpty?: boolean
}

export interface Reader {
  hash: string
  contents: Contents
  bytesLeft: number
}

export const isBinary = (content: Buffer) => content.subarray(0, 8000).includes(0)

const agree = <Value>(a: Value | undefined, b: Value | undefined) => a === undefined || b === undefined || a === b

/** As far as both are known. */
export const hasSameMode = (a: Version, b: Version) => agree(a.mode, b.mode) && agree(a.isExecutable, b.isExecutable)
export const isAlike = (a: Version, b: Version) => a.id === b.id && hasSameMode(a, b)

const idOf = (content: Buffer, hash: string) =>
  createHash(hash).update(`blob ${content.length}\0`).update(content).digest('hex')

const statOf = (file: string): Promise<Stats | undefined> =>
  lstat(file).catch((error) => (['ENOENT', 'ENOTDIR'].includes(error.code) ? undefined : Promise.reject(error)))

/** Removing a file changes its folder. */
async function goneSince(file: string): Promise<number> {
  const folder = dirname(file)
  return (await statOf(folder))?.ctimeMs ?? (folder === file ? Date.now() : goneSince(folder))
}

async function contentOf(file: string, stats: Stats): Promise<Buffer> {
  if (!stats.isFile()) return readlink(file, 'buffer')
  // A workspace can hold the DSH home, and opening the empty file of a claim would end this process's lock on it.
  return stats.size === 0 ? Buffer.alloc(0) : readFile(file)
}

const stampOf = (stats: Stats) => `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs} ${stats.ino}`

async function isUnchanged(file: string, last: Version | undefined): Promise<boolean> {
  const stats = last?.stamp ? await statOf(file) : undefined
  return stats !== undefined && stampOf(stats) === last?.stamp
}

/**
 * Most files are as they were last read, which is checked for many at once: on a busy host each wait for the disk
 * takes milliseconds. The others are read one at a time, which leaves Node's other file threads to the agent.
 */
export async function readVersions(
  folder: string,
  paths: string[],
  reader: Reader,
  lastOf: (path: string) => Version | undefined,
): Promise<Map<string, Version>> {
  const versions = new Map<string, Version>()
  for (let from = 0; from < paths.length; from += STATS_AT_ONCE) {
    const some = paths.slice(from, from + STATS_AT_ONCE).map((path) => ({ path, last: lastOf(path) }))
    const unchanged = await Promise.all(some.map(({ path, last }) => isUnchanged(join(folder, path), last)))
    for (const [at, { path, last }] of some.entries()) {
      const known = unchanged[at] ? last : undefined
      if (known?.id) reader.contents.keep(known.id)
      versions.set(path, known ?? (await readVersion(join(folder, path), reader, last)))
    }
  }
  return versions
}

/** It reads a link as a link, and opens nothing but plain files. */
async function readVersion(file: string, reader: Reader, last?: Version): Promise<Version> {
  const stats = await statOf(file)
  if (!stats?.isFile() && !stats?.isSymbolicLink())
    return { id: undefined, changedAt: last && !last.id ? last.changedAt : Math.floor(await goneSince(file)) }
  // Unlike `mtime`, no program can set it back.
  const changedAt = Math.floor(stats.ctimeMs)
  const stamp = stampOf(stats)
  const kind = stats.isFile() ? { mode: stats.mode & 0o7777, isExecutable: (stats.mode & 0o100) > 0 } : { isLink: true }
  const facts = { ...kind, changedAt, writtenAt: Math.floor(stats.mtimeMs) }
  const unread = { ...facts, id: `${stats.size} ${stats.mtimeMs}`, stamp }
  if (stats.size > FILE_BYTES) return { ...unread, opaque: 'large' }
  if (stats.size > reader.bytesLeft) return { ...unread, opaque: 'not-kept' }
  reader.bytesLeft -= stats.size
  const content = await contentOf(file, stats).catch(() => undefined)
  if (!content) return { ...unread, opaque: 'not-kept' }
  const id = idOf(content, reader.hash)
  const version = { ...facts, id, stamp: Date.now() - changedAt > RACY_MS ? stamp : undefined }
  if (isBinary(content)) return { ...version, opaque: 'binary' }
  reader.contents.keep(id, content)
  const withLf = content.includes('\r\n') && Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
  return { ...version, lfId: withLf ? idOf(withLf, reader.hash) : undefined, isEmpty: content.length === 0 }
}
