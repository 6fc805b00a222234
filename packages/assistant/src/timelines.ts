import type { Timeline } from '@side-assistant/progress'
import { Refusal } from '@side-assistant/protocol'
import type { Host } from './host.ts'
import { LiveTimeline } from './live-timeline.ts'
import { Unused } from './unused.ts'

const UNUSED_MS = 10 * 60_000
/** With its index, a timeline of this many steps takes tens of megabytes. */
const LARGE_STEPS = 2000

export interface Lease {
  live: LiveTimeline
  release(): void
}

/** Shares each session's timeline among its users, and keeps a few unused ones for a while. */
export class Timelines {
  readonly #open = new Map<string, { live: LiveTimeline; users: number }>()
  /** Enough to switch between a few sessions and their chats without reading a log again. */
  readonly #unused = new Unused({ count: 8, ms: UNUSED_MS })
  readonly #unusedLarge = new Unused({ count: 2, ms: UNUSED_MS })
  readonly #host: Host

  constructor(host: Host) {
    this.#host = host
  }

  lease(session: string, fresh = false): Lease {
    const entry = this.#open.get(session) ?? { live: new LiveTimeline(this.#host, session, fresh), users: 0 }
    this.#open.set(session, entry)
    this.#cancelExpiry(session)
    entry.users++
    const release = () => {
      if (--entry.users > 0 || this.#open.get(session) !== entry) return
      const unused = entry.live.timeline.steps.length < LARGE_STEPS ? this.#unused : this.#unusedLarge
      unused.add(session, { release: () => this.drop(session) })
    }
    return { live: entry.live, release }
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

  drop(session: string): void {
    this.#cancelExpiry(session)
    this.#open.get(session)?.live.close()
    this.#open.delete(session)
  }

  close(): void {
    for (const session of this.#open.keys()) this.drop(session)
  }

  #cancelExpiry(session: string): void {
    this.#unused.delete(session)
    this.#unusedLarge.delete(session)
  }
}
