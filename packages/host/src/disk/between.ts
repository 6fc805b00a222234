import type { Comparison, Pair } from './compare.ts'
import { hasSameMode, isAlike, type Version } from './version.ts'

/** Committing a file can take the CRs out of its blob, and leave the file as it is. */
const isBlobOf = (blob: Version, file: Version) =>
  blob.id !== undefined && blob.changedAt === undefined && blob.id === file.lfId && hasSameMode(blob, file)

/** The changes between two moments, from what has changed since each. */
export function between(start: Comparison, end: Comparison): Comparison {
  const isExact = end.against === 'snapshot'
  const later = new Map(end.changed.map((pair) => [pair.path, pair]))
  const changed = start.changed.flatMap((pair): Pair | [] => {
    const atEnd = later.get(pair.path)
    later.delete(pair.path)
    // Where its state at the end is not known, a change too many is better than one missed.
    if (!atEnd || (!isExact && atEnd.isEarlier)) return pair
    const [old, now] = [pair.old, atEnd.old]
    const isConverted =
      (pair.conversion ?? atEnd.conversion) === 'line-endings' && (isBlobOf(old, now) || isBlobOf(now, old))
    return isAlike(old, now) || isConverted ? [] : { ...pair, now }
  })
  const undone = isExact ? [...later.values()].map((pair) => ({ ...pair, old: pair.now, now: pair.old })) : []
  const against = start.against === 'snapshot' && !isExact ? 'earlier' : start.against
  return { ...start, changed: [...changed, ...undone], against }
}
