import type { Host } from '@side-assistant/assistant'
import { messageOf } from '@side-assistant/protocol'
import { decodeEvent, decodeFrame, type SessionRecord } from '@side-assistant/records'
import { inSlices } from './in-slices.ts'
import { keepOpenAttempts } from './open-attempts.ts'
import { readLog, revisionOf } from './read-log.ts'
import type { Context, SessionEvent } from './types.ts'

interface Follower {
  session: string
  onRecord(record: SessionRecord): void
  /** Events that arrive while the past is being replayed. */
  backlog: SessionEvent[] | undefined
  /** The last event handed over. */
  last?: SessionEvent
  /** Of the stored log, just before it was last read. */
  revision?: string
}

/** One listener for all sessions; an event of a session that nobody follows costs one look-up. */
export function createFollow(ctx: Context, warn: Host['warn']): Host['follow'] {
  const followers = new Map<string, Set<Follower>>()
  const reported = new Set<string>()

  /** One odd event must not hide the rest of a session, and nothing may be thrown into the main agent's loop. */
  function deliver(follower: Follower, event: { type: string }, decode = decodeEvent): boolean {
    try {
      const records = decode(event)
      for (const record of records) follower.onRecord(record)
      return records.length > 0
    } catch (error) {
      if (!reported.has(event.type)) warn(`Passed over a ${event.type} event: ${messageOf(error)}`)
      reported.add(event.type)
      return false
    }
  }

  /** Nine events in ten are chunks of a reply that the next event holds whole, and those are passed over. */
  function* deliverPast(follower: Follower, events: readonly SessionEvent[]): Generator<void> {
    let from = 0
    for (let index = 0; index < events.length; index++) {
      const event = events[index] as SessionEvent
      if (event.type === 'assistant/chunk' && index < events.length - 1) continue
      const isWholeReply = event.type === 'assistant/message' && deliver(follower, event)
      for (; !isWholeReply && from <= index; from++) yield void deliver(follower, events[from] as SessionEvent)
      from = index + 1
      yield
    }
  }

  /** A reading that gives way can take long, so what is logged meanwhile is handed over in slices too. */
  function* catchUp(follower: Follower, events: readonly SessionEvent[]): Generator<void> {
    yield* deliverPast(follower, events)
    let last = events.at(-1)
    for (const event of follower.backlog ?? []) {
      if (last && event.seq <= last.seq) continue
      last = event
      yield void deliver(follower, event)
    }
    follower.backlog = undefined
    follower.last = last
    for (const frame of openAttemptOf(follower.session)) deliver(follower, frame, decodeFrame)
  }

  async function replay(follower: Follower, giveWay: (spentMs: number) => Promise<void>): Promise<boolean> {
    follower.revision = await revisionOf(ctx, follower.session)
    const log = await readLog(ctx, follower.session)
    const events = log?.events ?? []
    const isFollowed = () => followers.get(follower.session)?.has(follower) ?? false
    // Or each session that is passed through would get a first slice beyond the share.
    await giveWay(0)
    if (!isFollowed()) return false
    if (log) deliver(follower, { ...log.header, type: 'session' })
    const isWhole = await inSlices(catchUp(follower, events), (spentMs) => giveWay(spentMs).then(isFollowed))
    return isWhole && (log !== undefined || follower.last !== undefined)
  }

  async function isStale(follower: Follower): Promise<boolean> {
    const { session, last } = follower
    if (ctx.get('sessions')?.get(session)) return false
    // DSH keeps only five stored logs, and decoding a long one again holds up the host.
    const revision = await revisionOf(ctx, session)
    if (revision !== undefined && revision === follower.revision) return false
    // If it cannot be read now, reading it again will say why.
    const stored = await readLog(ctx, session).then(
      (log) => log?.events.at(-1),
      () => undefined,
    )
    const hasChanged = stored?.seq !== last?.seq || stored?.time !== last?.time
    if (!hasChanged) follower.revision = revision
    return hasChanged
  }

  const openAttemptOf = keepOpenAttempts(ctx, (session, frame) => {
    for (const follower of followers.get(session) ?? []) if (!follower.backlog) deliver(follower, frame, decodeFrame)
  })
  ctx.on('session/event', (session, event) => {
    for (const follower of followers.get(session.id) ?? []) {
      follower.last = event
      if (follower.backlog) follower.backlog.push(event)
      else deliver(follower, event)
    }
  })

  return (session, onRecord, fresh, giveWay) => {
    const follower: Follower = { session, onRecord, backlog: fresh ? undefined : [] }
    const peers = followers.get(session) ?? new Set()
    followers.set(session, peers.add(follower))
    const stop = () => {
      if (peers.delete(follower) && peers.size === 0) followers.delete(session)
    }
    const caughtUp = fresh ? Promise.resolve(false) : replay(follower, giveWay)
    caughtUp.catch(stop)
    return { caughtUp, stop, isStale: () => isStale(follower) }
  }
}
