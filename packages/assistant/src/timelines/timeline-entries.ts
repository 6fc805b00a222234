import type { LiveTimeline } from './live-timeline.ts'

/** What can still be borrowed when those in use take the whole budget: one long session must not silence all others. */
const LEAST_LENT_SHARE = 1 / 8

/** An open timeline, and who holds it. */
export interface Entry {
  live: LiveTimeline
  users: number
  /** Those of the users for whom a person waits. */
  waiting: number
  /** Told if the budget takes it back. They are not among the users. */
  borrowers: Set<(bytes: number) => void>
  /** Runs while the budget spares it. */
  grace?: ReturnType<typeof setTimeout>
}

export const bytesIn = (entries: Entry[]): number => entries.reduce((bytes, { live }) => bytes + live.bytes, 0)

const isOnlyBorrowed = ({ users, borrowers, grace }: Entry) => users === 0 && borrowers.size > 0 && !grace

/** Below zero if too much is lent. */
export function roomToLend(entries: Entry[], maxBytes: number): number {
  const besideUsers = maxBytes - bytesIn(entries.filter(({ users }) => users > 0))
  return Math.max(besideUsers, maxBytes * LEAST_LENT_SHARE) - bytesIn(entries.filter(isOnlyBorrowed))
}

/** The borrowed ones that must go. They are the largest, so that the most sessions are still followed. */
export function overdrawn(open: Map<string, Entry>, maxBytes: number): [string, Entry][] {
  let room = roomToLend([...open.values()], maxBytes)
  if (room >= 0) return []
  const lent = [...open].filter(([, entry]) => isOnlyBorrowed(entry))
  const going: typeof lent = []
  for (const [session, entry] of lent.sort(([, a], [, b]) => b.live.bytes - a.live.bytes)) {
    if (room >= 0) break
    going.push([session, entry])
    room += entry.live.bytes
  }
  return going
}
