import { lstat, readFile, readlink, realpath, stat } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { isWithin } from '../real-paths.ts'
import { type Git, repositoryRootOf } from './git.ts'
import { type Blobs, blobOf } from './git-queries.ts'

/** Each costs a look at the disk for every snapshot. */
const MAX_ENTRIES = 500
const LINK_MODE = '120000'

/** The committed files that can change without git listing them. */
export interface BlindSpots {
  /** Those marked `assume-unchanged` or `skip-worktree`, with what the index has. */
  marked: Blobs
  links: string[]
  /** There are more of them than can be followed, or they could not be listed. */
  hasMore: boolean
  /** While the index keeps this, they stay the same. */
  stamp?: string
}

async function indexStampOf(folder: string): Promise<string> {
  const root = repositoryRootOf(folder) ?? folder
  // In a linked worktree, `.git` is a file that names the folder.
  const pointer = await readFile(join(root, '.git'), 'utf8').catch(() => '.git')
  const { size, ctimeMs, ino } = await stat(resolve(root, pointer.replace(/^gitdir: /, '').trim(), 'index'))
  return `${size} ${ctimeMs} ${ino}`
}

/** A large index is megabytes, so only the entries that are wanted become strings. */
function entriesStarting(listing: Buffer, start: string): string[] {
  const entries: string[] = []
  let at = listing.indexOf(`\0${start}`)
  for (; at >= 0 && entries.length <= MAX_ENTRIES; at = listing.indexOf(`\0${start}`, at + 1))
    entries.push(listing.toString('utf8', at + 1, listing.indexOf(0, at + 1)))
  return entries
}

export async function blindSpotsOf(git: Git, folder: string, last?: BlindSpots): Promise<BlindSpots> {
  const stamp = await indexStampOf(folder).catch(() => undefined)
  if (stamp && last?.stamp === stamp) return last
  const staged = await git.run(['ls-files', '-z', '-v', '--stage']).catch(() => undefined)
  const listing = Buffer.concat([Buffer.of(0), staged ?? Buffer.of()])
  const entries = ['h ', 'S ', 's ', `H ${LINK_MODE} `].flatMap((start) => entriesStarting(listing, start))
  const spots: BlindSpots = { marked: new Map(), links: [], hasMore: !staged || entries.length > MAX_ENTRIES, stamp }
  for (const entry of entries.slice(0, MAX_ENTRIES)) {
    const [tag, mode, id] = entry.split(' ')
    const path = entry.slice(entry.indexOf('\t') + 1)
    if (tag !== 'H') spots.marked.set(path, blobOf(git, id, mode))
    else spots.links.push(path)
  }
  return spots
}

/** A sparse checkout marks every file that it leaves out, and none of those is deleted. */
export async function presentAmong(folder: string, marked: Blobs): Promise<Blobs> {
  const present: Blobs = new Map()
  for (const [path, blob] of marked) if (await lstat(join(folder, path)).catch(() => false)) present.set(path, blob)
  return present
}

/** Whether a write through one of `links` could land outside `folder`. What they lead to is not opened. */
export async function anyLeadsOut(folder: string, links: string[]): Promise<boolean> {
  if (links.length > MAX_ENTRIES) return true
  for (const link of links) {
    const file = join(folder, link)
    // A write through a link that leads nowhere creates its target.
    const target = await realpath(file).catch(async () => resolve(dirname(file), await readlink(file).catch(() => '')))
    if (!isWithin(folder, target)) return true
  }
  return false
}
