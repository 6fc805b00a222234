import { existsSync } from 'node:fs'
import { isAbsolute, relative, sep } from 'node:path'
import type { Disk, DiskChanges, DiskFile, FileTexts } from '@side-assistant/assistant'
import { realPath } from '../workspace-files.ts'
import { between } from './between.ts'
import { type Comparison, compare, type Pair } from './compare.ts'
import { Contents } from './contents.ts'
import { conversionsOf, readBlob, watchedAmong } from './git-queries.ts'
import { Histories } from './histories.ts'
import type { History } from './history.ts'
import { lookOf } from './look.ts'
import type { Snapshot } from './snapshot.ts'
import { FILE_BYTES, hasSameMode, isBinary, type Version } from './version.ts'

/** Of its memory. The rest is for the snapshots' lists of files. */
const CONTENTS_SHARE = 2 / 3

export interface WatchedDisk extends Required<Disk> {
  /** To be told of turns, calls and steps. It returns at once, and reads the disk in the background. */
  historyOf(workspace: string): Pick<History, 'noteTurn' | 'noteCall' | 'noteStepEnd'>
}

/** What has changed in workspaces, from snapshots in memory. It writes nothing. */
export function createDisk(): WatchedDisk {
  const contents = new Contents()
  const histories = new Histories(contents)

  async function textOf({ git }: Snapshot, { id, opaque, changedAt }: Version) {
    if (!id) return { text: '' }
    if (opaque) return { opaque }
    const content =
      changedAt === undefined && git ? await readBlob(git, id, FILE_BYTES).catch(() => {}) : contents.get(id)
    if (!content) return { opaque: 'not-kept' as const }
    if (content === 'large') return { opaque: content }
    return isBinary(content) ? { opaque: 'binary' as const } : { text: content.toString() }
  }

  async function textsOf(snapshot: Snapshot, { path, old, now }: Pair): Promise<FileTexts> {
    if (old.id === now.id && !hasSameMode(old, now)) return { opaque: 'permissions' }
    const isBlob = old.id && old.changedAt === undefined
    if (isBlob && snapshot.git) {
      const conversions = await conversionsOf(snapshot.git, [path]).catch(() => undefined)
      if (!conversions) return { opaque: 'not-kept' }
      if (conversions.get(path) === 'filter') return { opaque: 'filtered' }
    }
    const [before, after] = [await textOf(snapshot, old), await textOf(snapshot, now)]
    const opaque = after.opaque ?? before.opaque
    return opaque ? { opaque } : { before: before.text ?? '', after: after.text ?? '' }
  }

  return {
    historyOf: (workspace) => histories.of(workspace),
    keepWithin(bytes) {
      contents.keepWithin(bytes * CONTENTS_SHARE)
      histories.keepWithin(bytes * (1 - CONTENTS_SHARE))
    },
    async look(workspace) {
      const history = histories.of(workspace)
      const now = await history.now()
      if (!now) return undefined
      const look = lookOf(now, history.committed, contents)
      async function changesSince(now: Snapshot, time: number, named: string[], until?: number): Promise<DiskChanges> {
        const since = (moment: number) => compare(look, moment, history.around(moment))
        const comparison = until === undefined ? await since(time) : between(await since(time), await since(until))
        const { against, commit, mayDifferInMode } = comparison
        const files = withMoves(comparison).map((pair) => ({
          path: pair.path,
          from: pair.from,
          kind: kindOf(pair, comparison),
          texts: () => textsOf(now, pair),
        }))
        return {
          files,
          against,
          commit,
          mayDifferInMode,
          hasUnseenFolders: now.hasUnseen,
          unseen: await unseenAmong(named, now, comparison),
        }
      }
      return { changesSince: (time, named = [], until) => changesSince(now, time, named, until).catch(() => undefined) }
    },
  }
}

type Move = Pair & { from?: string }

function kindOf({ old, now, from, isEarlier, wasHidden }: Move, { against }: Comparison): DiskFile['kind'] {
  if (from !== undefined) return 'moved'
  if (!now.id) return 'deleted'
  if (old.id) return 'modified'
  if (wasHidden) return 'written'
  // With no snapshot from before, an untracked file may be older than its last write.
  return isEarlier && (against === 'commit' || against === 'times') ? 'written' : 'added'
}

/** A file that is gone, and a new one with the same content, are one move. */
function withMoves({ changed, arrived }: Comparison): Move[] {
  const gone = Map.groupBy(
    changed.filter(({ now }) => !now.id),
    ({ old }) => old.id,
  )
  const arrivals = new Set(arrived)
  const moves = new Map<string, Move>()
  for (const pair of [...changed, ...arrived]) {
    const { old, now, path } = pair
    if (old.id || !now.id || now.isEmpty) continue
    const sources = gone.get(now.id) ?? (now.lfId ? gone.get(now.lfId) : undefined)
    // Where the deletion is known to be later than the arrival, the new file was a copy.
    const source = sources?.[0]?.isEarlier || !arrivals.has(pair) ? sources?.shift() : undefined
    if (source) moves.set(path, { ...pair, old: now, from: source.path })
  }
  const moved = new Set([...moves.values()].flatMap(({ path, from }) => [path, from]))
  return [...changed.filter(({ path }) => !moved.has(path)), ...moves.values()]
}

/** The files that exist where no snapshot looks: ignored, in a submodule or outside the workspace. */
async function unseenAmong(named: string[], { folder, git }: Snapshot, { paths }: Comparison): Promise<string[]> {
  const others = named
    .filter((name) => !paths.has(name))
    .map((name) => ({ name, file: realPath(folder, name) }))
    .filter(({ file }) => existsSync(file))
    .map(({ name, file }) => ({ name, path: relative(folder, file).replaceAll(sep, '/') }))
  const inside = others.map(({ path }) => path).filter((path) => path && !path.startsWith('../') && !isAbsolute(path))
  const watched = new Set(git && (await watchedAmong(git, inside)))
  return others.filter(({ path }) => !paths.has(path) && !watched.has(path)).map(({ name }) => name)
}
