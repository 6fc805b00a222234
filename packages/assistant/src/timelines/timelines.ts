import type { Timeline } from '@side-assistant/progress'
import { Refusal } from '@side-assistant/protocol'
import type { Host } from '../host.ts'
import { IdlePool } from '../idle-pool.ts'
import { createGiveWay, type GiveWay, sleep } from '../pacing/give-way.ts'
import { inSlices } from '../pacing/slices.ts'
import { LiveTimeline } from './live-timeline.ts'
import { bytesIn, type Entry, overdrawn, roomToLend } from './timeline-entries.ts'

/** One question uses a timeline several times in a row, and one that is over the budget must not be read for each. */
const GRACE_MS = 1000

export interface Lease {
  live: LiveTimeline
  release(): void
}

type Work = (timeline: Timeline) => Iterable<void>

/**
 * Shares each session's timeline among its users, and keeps a few unused ones for a while, as far as the budget allows.
 * One in use counts against the budget, but is never dropped. One that is only borrowed goes after all unused ones.
 */
export class Timelines {
  readonly #open = new Map<string, Entry>()
  /** Enough to switch between a few sessions and their chats without reading a log again. */
  readonly #unused = new IdlePool({ count: 8, ms: 10 * 60_000 })
  readonly #host: Host
  readonly #giveWay: GiveWay
  #maxBytes = Number.POSITIVE_INFINITY

  constructor(host: Host) {
    this.#host = host
    this.#giveWay = createGiveWay(host)
  }

  keepWithin(bytes: number): void {
    this.#maxBytes = bytes
    this.#trim()
  }

  lease(session: string, fresh = false): Lease {
    return this.#lease(session, fresh, 1)
  }

  /** For a user that nobody waits for. While it has no other, the log's reading gives way to running agents. */
  leaseAtLeisure(session: string): Lease {
    return this.#lease(session, false, 0)
  }

  /** As `leaseAtLeisure`, but the budget can take it back, and then tells how large it was. */
  borrow(session: string, onDrop: (bytes: number) => void): Lease {
    const entry = this.#entryOf(session, false)
    entry.borrowers.add(onDrop)
    const release = () => {
      if (entry.borrowers.delete(onDrop)) this.#letGo(session, entry, false, false)
    }
    return { live: entry.live, release }
  }

  has(session: string): boolean {
    return this.#open.has(session)
  }

  /** Whether a timeline of that size could be borrowed now, and not be taken back at once. */
  canLend(session: string, bytes: number): boolean {
    return this.has(session) || bytes <= roomToLend([...this.#open.values()], this.#maxBytes)
  }

  /** Runs `task` once the session's log has been read, or has failed to be. */
  async use<Result>(session: string, task: (live: LiveTimeline) => Result | Promise<Result>): Promise<Result> {
    const { live, release } = this.lease(session)
    try {
      await live.current()
      return await task(live)
    } finally {
      release()
    }
  }

  /** As `use`, but refuses a main session that cannot be read. */
  readMain<Result>(session: string, look: (main: Timeline) => Result | Promise<Result>): Promise<Result> {
    return this.use(session, ({ timeline, problem }) => {
      if (problem !== undefined) throw new Refusal('unavailable', `The main session cannot be read: ${problem}`)
      return look(timeline)
    })
  }

  /** Reads the log and does `work` on it, giving way to running agents, until `signal` aborts. */
  async readAhead(session: string, work: Work, signal?: AbortSignal): Promise<void> {
    if (!signal?.aborted) await this.#workOn(this.leaseAtLeisure(session), work, signal, this.#giveWay)
  }

  /** As `readAhead`, for one of many logs that a person waits for. The budget does not spare it afterwards. */
  async scan(session: string, work: Work, signal?: AbortSignal): Promise<Pick<LiveTimeline, 'state'>> {
    const lease = this.#lease(session, false, 1, false)
    await this.#workOn(lease, work, signal)
    return { state: lease.live.state }
  }

  async #workOn({ live, release }: Lease, work: Work, signal?: AbortSignal, giveWay?: GiveWay): Promise<void> {
    const isWanted = () => !signal?.aborted
    const pause = async (spentMs: number) => {
      await Promise.all([sleep(), giveWay?.(spentMs, isWanted)])
      return isWanted()
    }
    const { promise: aborted, resolve } = Promise.withResolvers()
    signal?.addEventListener('abort', resolve)
    try {
      await Promise.race([live.current(), aborted])
      // Or each session that is passed through would get a first slice beyond the share.
      await giveWay?.(0, isWanted)
      if (isWanted()) await inSlices(work(live.timeline), pause)
    } finally {
      signal?.removeEventListener('abort', resolve)
      release()
    }
  }

  drop(session: string): void {
    this.#unused.delete(session)
    const entry = this.#open.get(session)
    clearTimeout(entry?.grace)
    entry?.live.close()
    this.#open.delete(session)
  }

  close(): void {
    for (const session of this.#open.keys()) this.drop(session)
  }

  #lease(session: string, fresh: boolean, waiting: 0 | 1, isSpared = waiting > 0): Lease {
    const entry = this.#entryOf(session, fresh)
    entry.users++
    entry.waiting += waiting
    const release = () => {
      entry.waiting -= waiting
      entry.users--
      this.#letGo(session, entry, fresh, isSpared)
    }
    return { live: entry.live, release }
  }

  #entryOf(session: string, fresh: boolean): Entry {
    this.#unused.delete(session)
    return this.#open.get(session) ?? this.#start(session, fresh)
  }

  #letGo(session: string, entry: Entry, fresh: boolean, isSpared: boolean): void {
    if (entry.users > 0 || this.#open.get(session) !== entry) return
    if (entry.live.state === 'loading' && !fresh && entry.borrowers.size === 0) this.drop(session)
    else this.#keepUnused(session, entry, isSpared)
  }

  #start(session: string, fresh: boolean): Entry {
    const canWait = () => this.#open.get(session) === entry && entry.waiting === 0
    const live = new LiveTimeline(this.#host, session, fresh, {
      giveWay: (spentMs) => this.#giveWay(spentMs, canWait),
      onGrowth: () => this.#trim(),
    })
    const entry: Entry = { live, users: 0, waiting: 0, borrowers: new Set() }
    this.#open.set(session, entry)
    return entry
  }

  #keepUnused(session: string, entry: Entry, isSpared: boolean): void {
    const endGrace = () => {
      entry.grace = undefined
      this.#trim()
    }
    clearTimeout(entry.grace)
    entry.grace = isSpared ? setTimeout(endGrace, GRACE_MS) : undefined
    if (entry.borrowers.size === 0) this.#unused.add(session, { release: () => this.drop(session) })
    this.#trim()
  }

  #trim(): void {
    let bytes = bytesIn([...this.#open.values()])
    for (const session of this.#unused.keys()) {
      const entry = this.#open.get(session)
      if (bytes <= this.#maxBytes) return
      if (!entry || entry.grace) continue
      bytes -= entry.live.bytes
      this.drop(session)
    }
    for (const [session, { live, borrowers }] of overdrawn(this.#open, this.#maxBytes)) {
      this.drop(session)
      for (const onDrop of [...borrowers]) onDrop(live.bytes)
    }
  }
}
