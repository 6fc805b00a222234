import { updateRecord } from '@side-assistant/oversight'
import { activityOf, applyRecord, createTimeline, type Timeline } from '@side-assistant/progress'
import { messageOf } from '@side-assistant/protocol'
import type { SessionRecord } from '@side-assistant/records'
import type { Following, Host } from '../host.ts'
import { Signal } from '../signal.ts'
import { bytesOf, bytesOfFindings } from './record-bytes.ts'

/** What its keeper has to say about the cost of reading it. */
interface Keeper {
  giveWay(spentMs: number): Promise<void>
  onGrowth(): void
}

/** One session's timeline, kept current for as long as it is open. Its `reminders` are those that the host still has. */
export class LiveTimeline {
  timeline: Timeline = createTimeline()
  state: 'loading' | 'ready' | 'missing' | 'unreadable' = 'loading'
  /** Why it is missing or unreadable. */
  problem: string | undefined
  readonly changed = new Signal()
  /** As `changed`, but not for each token. */
  readonly advanced = new Signal()
  #bytes = { records: 0, findings: 0 }
  #following: Following | undefined
  #loaded: Promise<void> = Promise.resolve()
  #unlisten: (() => void)[] = []
  readonly #host: Host
  readonly #session: string
  readonly #keeper: Keeper

  constructor(host: Host, session: string, fresh: boolean, keeper: Keeper) {
    this.#keeper = keeper
    this.#host = host
    this.#session = session
    this.reload(fresh)
  }

  /** An estimate of the memory that it takes. */
  get bytes(): number {
    return this.#bytes.records + this.#bytes.findings
  }

  /** Waits for the log to be read, and tries again one that could not be: the cause may have passed. */
  async current(): Promise<void> {
    if (this.state === 'unreadable') this.reload()
    // Whoever reloads it meanwhile leaves an empty timeline, and the reading that was awaited gives up.
    for (let awaited: unknown; awaited !== this.#loaded; await awaited) awaited = this.#loaded
  }

  /** As `current`, and also finds what another host has added to the log. */
  async refresh(): Promise<void> {
    const following = this.#following
    if (this.state !== 'loading' && (await following?.isStale()) && following === this.#following) this.reload()
    await this.current()
  }

  reload(fresh = false): void {
    this.close()
    const timeline = createTimeline()
    this.timeline = timeline
    this.#bytes = { records: 0, findings: 0 }
    this.state = 'loading'
    const onRecord = (record: SessionRecord) => {
      applyRecord(timeline, record)
      this.#bytes.records += bytesOf(record, timeline)
      // A long log is read in slices, and its record must not be left to one long stall afterwards.
      if (record.kind !== 'delta') this.#bytes.findings = bytesOfFindings(updateRecord(timeline))
      if (record.kind === 'step-end') this.#keeper.onGrowth()
      if (this.state === 'missing') this.#settle('ready')
      else if (this.state === 'ready') {
        this.changed.emit()
        if (record.kind !== 'delta') this.advanced.emit()
      }
    }
    // DSH 0.1 logs no end for a turn that is stopped before the provider's first byte.
    const endOpenTurn = () => {
      if (activityOf(timeline) !== 'idle') onRecord({ kind: 'turn-end', outcome: 'aborted' })
    }
    const following = this.#host.follow(this.#session, onRecord, fresh, this.#keeper.giveWay)
    this.#following = following
    const settle = (state: LiveTimeline['state'], problem?: string) => {
      if (this.#following === following) this.#settle(state, problem)
    }
    this.#loaded = following.caughtUp.then(
      async (found) => {
        if (!found) return settle('missing', `session ${this.#session} has no log`)
        if (timeline.reminders.length > 0) await this.#checkReminders(timeline)
        if (this.#host.isIdle(this.#session)) endOpenTurn()
        settle('ready')
      },
      (error) => settle('unreadable', messageOf(error)),
    )
    const onReminderChange = () => {
      if (timeline.reminders.length === 0) return
      this.#loaded = this.#loaded.then(async () => {
        await this.#checkReminders(timeline)
        if (this.state === 'ready') settle('ready')
      })
    }
    this.#unlisten = [
      this.#host.onReminderChange(onReminderChange),
      this.#host.onIdle((session) => session === this.#session && this.state === 'ready' && endOpenTurn()),
    ]
  }

  close(): void {
    this.#following?.stop()
    this.#following = undefined
    for (const unlisten of this.#unlisten.splice(0)) unlisten()
  }

  async #checkReminders(timeline: Timeline): Promise<void> {
    // One that is set while the host answers may not be in its answer.
    const asked = new Set(timeline.reminders)
    const held = await this.#host.reminders(this.#session)
    if (!held) return
    timeline.reminders = timeline.reminders.flatMap((reminder) => {
      const now = held.find(({ id }) => id === reminder.id)
      return asked.has(reminder) ? (now ? Object.assign(reminder, now) : []) : reminder
    })
  }

  #settle(state: LiveTimeline['state'], problem?: string): void {
    this.state = state
    this.problem = problem
    this.changed.emit()
    this.advanced.emit()
  }
}
