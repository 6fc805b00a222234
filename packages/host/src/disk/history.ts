import { Committed } from './committed.ts'
import type { Contents } from './contents.ts'
import { bytesOf, type Snapshot, takeSnapshot } from './snapshot.ts'

const KEPT_SNAPSHOTS = 60
/** A snapshot asked for within this time of a moment is of that moment. */
const PROMPT_MS = 1000
/** The rest after a snapshot fails, since that is mostly for a workspace's size. */
const REST_MS = 60_000

interface Entry {
  snapshot: Snapshot
  /** What it adds to the entry before. */
  bytes: number
  askedAt: number
  startedAt: number
  endedAt: number
  startsTurn: boolean
  /** When the last call that may write began, as of `endedAt`. */
  lastCallAt: number
  /** The first such call, or turn, since `startedAt`. */
  stirredAt?: number
}

/** The snapshots on both sides of a moment, and whether each shows it undisturbed. */
export interface Surroundings {
  before?: Snapshot
  after?: Snapshot
  isBeforeExact: boolean
  isAfterExact: boolean
}

/** The snapshots of one workspace. One is taken at a time, and all who ask meanwhile share the next. */
export class History {
  readonly committed = new Committed(() => this.#onGrowth())
  readonly #entries: Entry[] = []
  readonly #workspace: string
  readonly #contents: Contents
  readonly #onGrowth: () => void
  #latest: Snapshot | undefined
  /** Nothing while it is the last entry's. */
  #latestBytes = 0
  #running: Promise<unknown> = Promise.resolve()
  #next: { askedAt?: number; startsTurn?: boolean; taken: Promise<Snapshot | undefined> } | undefined
  #newest: Pick<Entry, 'stirredAt'> = {}
  #lastCallAt = 0
  #seenAt = 0
  #restsUntil = 0

  constructor(workspace: string, contents: Contents, onGrowth: () => void) {
    this.#onGrowth = onGrowth
    this.#workspace = workspace
    this.#contents = contents
  }

  get bytes(): number {
    return this.#entries.reduce((sum, { bytes }) => sum + bytes, this.#latestBytes + this.committed.bytes)
  }

  /** Forgets one snapshot, unless only the first and the last are left. Of the older half, steps go before turns. */
  thin(): boolean {
    const entries = this.#entries
    const step = entries.findIndex(({ startsTurn }, at) => at > 0 && at < entries.length / 2 && !startsTurn)
    const gone = Math.max(step, 1)
    const next = entries[gone + 1]
    if (!next) return false
    next.bytes = bytesOf(next.snapshot, entries[gone - 1]?.snapshot)
    entries.splice(gone, 1)
    return true
  }

  noteTurn(time: number): void {
    this.#seenAt = time
    this.#newest.stirredAt ??= time
    this.#askToKeep(time, true)
  }

  noteCall(time: number): void {
    this.#lastCallAt = time
    this.#newest.stirredAt ??= time
  }

  noteStepEnd(time: number, mayHaveWritten: boolean): void {
    this.#seenAt = time
    if (mayHaveWritten) this.#askToKeep(time, false)
  }

  /** Undefined if the workspace cannot be read. */
  now(): Promise<Snapshot | undefined> {
    return this.#ask().taken
  }

  around(time: number): Surroundings {
    const before = this.#entries.findLast(({ endedAt }) => endedAt <= time)
    const after = this.#entries.find(({ startedAt }) => startedAt >= time)
    return {
      before: before?.snapshot,
      after: after?.snapshot,
      isBeforeExact: before !== undefined && time <= this.#seenAt && (before.stirredAt ?? Infinity) > time,
      isAfterExact: after !== undefined && after.askedAt - time < PROMPT_MS && after.lastCallAt <= time,
    }
  }

  #ask() {
    this.#next ??= { taken: this.#running.then(() => this.#take()) }
    this.#running = this.#next.taken
    return this.#next
  }

  #askToKeep(time: number, startsTurn: boolean): void {
    const next = this.#ask()
    next.askedAt ??= time
    next.startsTurn ||= startsTurn
  }

  async #take(): Promise<Snapshot | undefined> {
    const { askedAt, startsTurn = false } = this.#next ?? {}
    this.#next = undefined
    const startedAt = Date.now()
    if (startedAt < this.#restsUntil) return undefined
    const stirring: Pick<Entry, 'stirredAt'> = {}
    if (askedAt !== undefined) this.#newest = stirring
    try {
      const snapshot = await takeSnapshot(this.#workspace, this.#contents, this.#latest, askedAt !== undefined)
      this.#latest = snapshot
      const bytes = bytesOf(snapshot, this.#entries.at(-1)?.snapshot)
      this.#latestBytes = askedAt === undefined ? bytes : 0
      const times = { startedAt, endedAt: Date.now(), lastCallAt: this.#lastCallAt }
      if (askedAt !== undefined)
        this.#entries.push(Object.assign(stirring, { snapshot, bytes, askedAt, startsTurn, ...times }))
      if (this.#entries.length > KEPT_SNAPSHOTS) this.thin()
      this.#onGrowth()
      return snapshot
    } catch {
      this.#restsUntil = Date.now() + REST_MS
      return undefined
    }
  }
}
