import type { Timeline } from '@side-assistant/progress'
import { type Failure, messageOf, type SideJob } from '@side-assistant/protocol'
import type { Context } from '../context.ts'
import type { Pending } from '../state/assistant-record.ts'
import { AgentHolder } from './agent-holder.ts'
import { Approvals } from './approvals.ts'
import { isLogged, listExchanges } from './exchanges.ts'
import { failureOf, STOPPED } from './failures.ts'
import { questionMessage, retryMessage } from './messages.ts'

/**
 * Works through one assistant's queue, a question at a time. The queue is ours because DSH's inbox loses messages
 * on Stop and on errors. A question leaves it only once it is in the log on disk.
 */
export class Conversation {
  readonly approvals: Approvals
  #current: { pending: Pending; abort: AbortController; done: Promise<void> } | undefined
  #holds = 0
  readonly #agent: AgentHolder
  readonly #context: Context
  readonly #id: string

  constructor(context: Context, id: string) {
    this.#context = context
    this.#id = id
    this.approvals = new Approvals(() => context.registry.changed.emit())
    this.#agent = new AgentHolder(context, id, this.approvals)
  }

  /** The queue item being answered. */
  get active(): Pending | undefined {
    return this.#current?.pending
  }

  /** Whether an open turn in the log is really running, rather than left by a crash. */
  get inTurn(): boolean {
    return this.#agent.inTurn
  }

  get jobs(): SideJob[] {
    return this.#agent.jobs
  }

  /** Starts on the next question, unless one is being answered. */
  advance(): void {
    const { registry } = this.#context
    const record = registry.peek(this.#id)
    const pending = record?.queue.find((item) => !item.failure)
    if (this.#current || this.#holds > 0 || !pending || record?.erasing || record?.archived) return
    const abort = new AbortController()
    const done = this.#answer(pending, abort.signal).finally(() => {
      this.#current = undefined
      registry.changed.emit()
      this.advance()
    })
    this.#current = { pending, abort, done }
    registry.changed.emit()
  }

  /** Ends the answer and every job, or else that one job. */
  stop(job?: string): void {
    if (job !== undefined) {
      this.#agent.endJob(job)
      return
    }
    this.#current?.abort.abort()
    this.#agent.stop()
  }

  /** Starts no question while `task` runs. */
  async paused(task: () => Promise<void>): Promise<void> {
    this.#holds++
    try {
      await task()
    } finally {
      this.#holds--
      this.advance()
    }
  }

  /** Ends the current turn, the agent and its background jobs, for good. Queued questions stay in the record. */
  async close(): Promise<void> {
    this.#holds++
    this.stop()
    await this.#current?.done
    await this.#agent.close()
  }

  async #answer(pending: Pending, signal: AbortSignal): Promise<void> {
    const { registry, timelines } = this.#context
    await timelines.use(this.#id, async (side) => {
      const turnsBefore = side.timeline.turns.length
      let failure: Failure | undefined
      try {
        await this.#agent.run(messageFor(pending, side.timeline), pending, signal)
      } catch (error) {
        failure = { message: messageOf(error) }
      }
      await side.current()
      const isSaved = failure === undefined
      const logged = isSaved && isLogged(side.timeline, pending.id)
      failure ??= signal.aborted ? STOPPED : failureOf(side.timeline.turns[turnsBefore])
      await registry.note(this.#id, (record) => ({
        unread: !signal.aborted || record.unread,
        logged: logged || record.logged,
        queue: record.queue.flatMap((item) => {
          if (isSaved && isLogged(side.timeline, item.id)) return []
          return item.id === pending.id ? { ...item, failure: failure ?? STOPPED } : item
        }),
      }))
    })
  }
}

function messageFor(pending: Pending, side: Timeline) {
  if (pending.retryOf === undefined) return questionMessage(pending)
  return retryMessage(pending, listExchanges(side).at(-1)?.id === pending.retryOf)
}
