import type { DiskChanges } from '@side-assistant/assistant'
import { type Blobs, type Conversion, conversionsOf, NO_FILE } from './git-queries.ts'
import type { Surroundings } from './history.ts'
import type { Look } from './look.ts'
import { hides, MAX_FILES, type Snapshot } from './snapshot.ts'
import { hasSameMode, isAlike, type Version } from './version.ts'

export interface Pair {
  path: string
  old: Version
  now: Version
  /** Git is asked only where a version has CRLF, since nothing else is compared by it. */
  conversion?: Conversion
  /** `old` is from earlier than the moment asked for. */
  isEarlier: boolean
  /** It was ignored, so it may have existed though `old` says not. */
  wasHidden?: boolean
}

/** Without `head`, `files` are all that there were. */
type State = Pick<Snapshot, 'head' | 'files'>

export interface Comparison extends Pick<DiskChanges, 'against' | 'commit' | 'mayDifferInMode'> {
  changed: Pair[]
  /** Every path that was looked at. */
  paths: Set<string>
  /** New files whose own times are old, as after their folder was moved. */
  arrived: Pair[]
}

/** What `state` had at each path, and the paths at which that may differ from `now`. */
async function versionsIn(state: State, { now, committed }: Look) {
  const { git, head } = now
  const between: Blobs = git && head ? await committed.filesBetween(git, state.head, head) : new Map()
  return {
    paths: [...state.files.keys(), ...between.keys()],
    /** `undefined`: it is not among `paths` or `now`'s files, so it was as it is. */
    at(path: string): Version | undefined {
      if (state.files.has(path)) return state.files.get(path)
      if (!state.head) return NO_FILE
      const blobs = between.has(path) ? between : now.committed
      return blobs.get(path)
    },
  }
}

function isSame({ old, now, conversion }: Pair, time: number): boolean {
  if (old.id === now.id) return hasSameMode(old, now)
  if (!old.id || !now.id) return false
  const isBlob = old.changedAt === undefined
  // A blob, or a file that was not read, can have another name for the same content.
  if ((isBlob || old.opaque || now.opaque) && (now.changedAt ?? time) <= time) return true
  return isBlob && conversion === 'line-endings' && old.id === now.lfId && hasSameMode(old, now)
}

/** Something other than a write has changed it since, and that may have been `chmod`. */
const isRestamped = ({ writtenAt = Infinity, changedAt = 0 }: Version, time: number) =>
  writtenAt <= time && time < changedAt

/**
 * A snapshot is taken while the agent goes on, so each file's own time decides: one last changed by `time` is as the
 * snapshot after has it, and any other as the snapshot before, or the commit of that time.
 */
export async function compare(look: Look, time: number, around: Surroundings): Promise<Comparison> {
  const { now, committed } = look
  const { before: earlier, after: later } = around
  if (!now.git && (earlier?.git || later?.git)) throw new Error('The repository is gone')
  const commit = !earlier && now.git ? await committed.headAt(now.git, now.head, time) : undefined
  const before = await versionsIn(earlier ?? { head: commit?.head, files: new Map() }, look)
  const after = await versionsIn(later ?? now, look)
  const paths = new Set([...now.files.keys(), ...before.paths, ...after.paths])
  if (paths.size > 2 * MAX_FILES) throw new Error('Too many files have changed')

  const pairs: Pair[] = []
  const arrived: Pair[] = []
  let mayDifferInMode = false
  for (const [path, current] of await look.versionsOf([...paths])) {
    const [first, listed] = [before.at(path) ?? current, after.at(path)]
    const second = listed ?? current
    // A blob, or a file's absence, has no time of its own. The file's present time is the latest that it can be.
    const changedAt = listed?.changedAt ?? (around.isAfterExact ? time : (current.changedAt ?? time))
    const isSettled = isAlike(first, second) || changedAt <= time
    const old = isSettled ? second : first
    const wasHidden = !old.id && [earlier, later].some((snapshot) => snapshot && hides(snapshot, path))
    if (wasHidden && (current.changedAt ?? time) <= time) continue
    const pair = { path, old, now: current, isEarlier: !isSettled, wasHidden }
    const isModeKnown = first.mode !== undefined || (second.changedAt ?? Infinity) <= time
    mayDifferInMode ||= !isModeKnown && isAlike(old, current) && isRestamped(current, time)
    if (!isAlike(old, current)) pairs.push(pair)
    else if (!first.id && current.id) arrived.push({ ...pair, old: first })
  }
  const withCrlf = pairs.filter((pair) => pair.old.lfId || pair.now.lfId).map(({ path }) => path)
  const conversions = now.git && (await conversionsOf(now.git, withCrlf))
  const changed = pairs
    .map((pair) => ({ ...pair, conversion: conversions?.get(pair.path) }))
    .filter((pair) => !isSame(pair, time))

  const isExact =
    (around.isBeforeExact && earlier) || (around.isAfterExact && later && !changed.some(({ isEarlier }) => isEarlier))
  const against = isExact ? 'snapshot' : earlier ? 'earlier' : commit?.isCommit ? 'commit' : 'times'
  return {
    changed,
    paths,
    arrived,
    against,
    mayDifferInMode,
    commit: against === 'commit' ? commit?.head.slice(0, 7) : undefined,
  }
}
