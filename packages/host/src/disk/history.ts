import type { Contents } from './contents.ts'
import { type Snapshot, takeSnapshot } from './snapshot.ts'

const KEPT_SNAPSHOTS = 60
/** A snapshot that starts within this time of a moment was taken for it. */
const PROMPT_MS = 1000
/** The rest after a snapshot fails, since that is mostly for a workspace's size. */
const REST_MS = 60_000

interface Entry {
  snapshot: Snapshot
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
  readonly #entries: Entry[] = []
  readonly #workspace: string
  readonly #contents: Contents
  #latest: Snapshot | undefined
  #running: Promise<unknown> = Promise.resolve()
  #next: { isKept: boolean; startsTurn: boolean; taken: Promise<Snapshot | undefined> } | undefined
  #newest: Pick<Entry, 'stirredAt'> = {}
  #lastCallAt = 0
  #seenAt = 0
  #restsUntil = 0

  constructor(workspace: string, contents: Contents) {
    this.#workspace = workspace
    this.#contents = contents
  }

  noteTurn(time: number): void {
    this.#seenAt = time
    this.#newest.stirredAt ??= time
    void this.#ask({ isKept: true, startsTurn: true })
  }

  noteCall(time: number): void {
    this.#lastCallAt = time
    this.#newest.stirredAt ??= time
  }

  noteStepEnd(time: number, mayHaveWritten: boolean): void {
    this.#seenAt = time
    if (mayHaveWritten) void this.#ask({ isKept: true, startsTurn: false })
  }

  /** Undefined if the workspace cannot be read. */
  now(): Promise<Snapshot | undefined> {
    return this.#ask({ isKept: false, startsTurn: false })
  }

  around(time: number): Surroundings {
    const before = this.#entries.findLast(({ endedAt }) => endedAt <= time)
    const after = this.#entries.find(({ startedAt }) => startedAt >= time)
    return {
      before: before?.snapshot,
      after: after?.snapshot,
      isBeforeExact: before !== undefined && time <= this.#seenAt && (before.stirredAt ?? Infinity) > time,
      isAfterExact: after !== undefined && after.startedAt - time < PROMPT_MS && after.lastCallAt <= time,
    }
  }

  #ask({ isKept, startsTurn }: { isKept: boolean; startsTurn: boolean }): Promise<Snapshot | undefined> {
    this.#next ??= { isKept, startsTurn, taken: this.#running.then(() => this.#take()) }
    this.#next.isKept ||= isKept
    this.#next.startsTurn ||= startsTurn
    this.#running = this.#next.taken
    return this.#next.taken
  }

  async #take(): Promise<Snapshot | undefined> {
    const { isKept = false, startsTurn = false } = this.#next ?? {}
    this.#next = undefined
    const startedAt = Date.now()
    if (startedAt < this.#restsUntil) return undefined
    const stirring: Pick<Entry, 'stirredAt'> = {}
    if (isKept) this.#newest = stirring
    try {
      const snapshot = await takeSnapshot(this.#workspace, this.#contents, this.#latest)
      this.#latest = snapshot
      const lastCallAt = this.#lastCallAt
      if (isKept)
        this.#keep(Object.assign(stirring, { snapshot, startedAt, endedAt: Date.now(), startsTurn, lastCallAt }))
      return snapshot
    } catch {
      this.#restsUntil = Date.now() + REST_MS
      return undefined
    }
  }

  /** The first stays, as the start of a run. Of the older half, steps go before turns. */
  #keep(entry: Entry): void {
    if (this.#entries.push(entry) <= KEPT_SNAPSHOTS) return
    const step = this.#entries.slice(0, KEPT_SNAPSHOTS / 2).findIndex(({ startsTurn }, at) => at > 0 && !startsTurn)
    this.#entries.splice(Math.max(step, 1), 1)
  }
}
