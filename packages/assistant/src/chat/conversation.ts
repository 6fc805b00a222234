import type { Timeline } from '@side-assistant/progress'
import { messageOf, type SideJob, type Subject } from '@side-assistant/protocol'
import { chatLogOf, failed, stateOfTurn } from '../chat-log/chat-log.ts'
import { listExchanges } from '../chat-log/exchanges.ts'
import { askedBy, carriesQuestion, questionMessage, retryMessage } from '../chat-log/messages.ts'
import { sightOf } from '../chat-log/sight.ts'
import type { Context } from '../context.ts'
import type { Message } from '../host.ts'
import type { AssistantRecord, Attempt } from '../state/assistant-record.ts'
import { frontOf, INTERRUPTED, reduce, type Setback } from '../state/questions.ts'
import { AgentHolder } from './agent-holder.ts'
import { Approvals } from './approvals.ts'

type Needs = Pick<Context, 'host' | 'registry' | 'settings' | 'timelines' | 'idleAgents'>

/** Works through one assistant's queue, which is ours because DSH's inbox loses messages on Stop and on errors. */
export class Conversation {
  readonly approvals: Approvals
  #current: { abort: AbortController; done: Promise<void> } | undefined
  #isClosed = false
  readonly #agent: AgentHolder
  readonly #context: Needs
  readonly #id: string

  constructor(context: Needs, id: string) {
    this.#context = context
    this.#id = id
    this.approvals = new Approvals(() => context.registry.changed.emit())
    this.#agent = new AgentHolder(context, id, this.approvals)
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
    if (this.#current || this.#isClosed || !this.#front || registry.peek(this.#id)?.erasing) return
    const abort = new AbortController()
    const done = this.#answerNext(abort.signal).finally(() => {
      this.#current = undefined
      registry.changed.emit()
      this.advance()
    })
    this.#current = { abort, done }
  }

  /** Ends the answer and every job, or else that one job. */
  async stop(job?: string): Promise<void> {
    if (job !== undefined) return this.#agent.endJob(job)
    const attempt = this.#front?.id
    this.#interrupt()
    if (attempt === undefined) return
    await this.#context.registry.note(this.#id, ({ queue }) => ({ queue: reduce(queue, { type: 'stop', attempt }) }))
  }

  /** Ends the current turn, the agent and its background jobs, for good. Queued questions stay in the record. */
  async close(): Promise<void> {
    this.#isClosed = true
    this.#interrupt()
    await this.#current?.done
    await this.#agent.close()
  }

  get #front(): Attempt | undefined {
    return frontOf(this.#context.registry.peek(this.#id)?.queue ?? [])
  }

  #interrupt(): void {
    this.#current?.abort.abort()
    this.#agent.stop()
  }

  async #answerNext(signal: AbortSignal): Promise<void> {
    const { registry, timelines } = this.#context
    // Not written: a restart makes the same of a running question as of a queued one.
    await registry.amend(this.#id, ({ queue }) => (signal.aborted ? {} : { queue: reduce(queue, { type: 'start' }) }))
    const attempt = this.#front
    if (attempt?.state !== 'running') return
    await timelines.use(this.#id, async (side) => {
      const turnsBefore = side.timeline.turns.length
      let fault: Setback | undefined
      try {
        const [message, subject] = askingFor(attempt, side.timeline, registry.get(this.#id))
        await this.#agent.run(message, { text: attempt.text, subject }, signal)
      } catch (error) {
        const { code } = Object(error)
        fault = failed({ message: messageOf(error), ...(typeof code === 'string' && { code }) })
      }
      await side.current()
      const log = chatLogOf(side.timeline)
      const setback = fault ?? setbackOf(side.timeline, turnsBefore, signal)
      await registry.note(this.#id, ({ unread, logged, queue, subjects }) => ({
        subjects:
          attempt.subject && log.stateOf(attempt.id)?.state !== 'answered'
            ? { ...subjects, [attempt.id]: attempt.subject }
            : subjects,
        unread: !signal.aborted || unread,
        logged: (!fault && log.holds(attempt.id)) || logged,
        queue: reduce(queue, { type: 'end', attempt: attempt.id, setback, isSaved: !fault }, log),
      }))
    })
  }
}

function setbackOf({ turns }: Timeline, turnsBefore: number, { aborted }: AbortSignal): Setback {
  return aborted ? { state: 'stopped' } : failed(stateOfTurn(turns[turnsBefore], false).failure ?? INTERRUPTED)
}

/** The message for an attempt, and the subject to brief on. */
function askingFor(attempt: Attempt, side: Timeline, { subjects }: AssistantRecord): [Message, Subject | undefined] {
  const { retryOf } = attempt
  const exchange = retryOf && listExchanges(side).find(({ id }) => id === retryOf)
  // Also a retry of a question whose log has been lost.
  if (!exchange) return [questionMessage(attempt), attempt.subject]
  const asked = sightOf(side).inputs.filter(askedBy)
  const isLatest = asked.slice(-1).some((input) => askedBy(input) === retryOf)
  if (asked.some((input) => askedBy(input) === retryOf && carriesQuestion(input)))
    return [retryMessage(attempt, isLatest), undefined]
  return [retryMessage(attempt, false, exchange.question), subjects?.[retryOf]]
}
