import { type ModelChoice, messageOf, type SideJob } from '@side-assistant/protocol'
import { lookAheadAt } from '../briefing/disk-facts.ts'
import { isBriefing } from '../chat-log/sent-briefings.ts'
import type { Context } from '../context.ts'
import type { Message, SideAgent } from '../host.ts'
import { Serial } from '../pacing/serial.ts'
import type { AssistantRecord } from '../state/assistant-record.ts'
import type { LiveTimeline } from '../timelines/live-timeline.ts'
import type { Lease } from '../timelines/timelines.ts'
import { agentSpec, compositionOf } from './agent-spec.ts'
import type { Approvals } from './approvals.ts'
import { type Asking, createBriefer } from './briefer.ts'
import { defaultModelFor } from './default-model.ts'
import { roomOf } from './room.ts'

type Needs = Pick<Context, 'host' | 'registry' | 'settings' | 'timelines' | 'idleAgents'>

interface OpenAgent {
  agent: SideAgent
  composition: string
  lease: Lease
  unlisten(): void
}

/** Opens one assistant's agent when it has something to answer, and closes it once it is idle for long, or among many. */
export class AgentHolder {
  #open: OpenAgent | undefined
  /** The latest question, which is set before any agent opens. */
  #asking!: Asking
  readonly #lifecycle = new Serial()
  readonly #context: Needs
  readonly #id: string
  readonly #approvals: Approvals

  constructor(context: Needs, id: string, approvals: Approvals) {
    this.#context = context
    this.#id = id
    this.#approvals = approvals
  }

  /** Also true in a turn that we did not start, as when another plugin wakes the agent. */
  get inTurn(): boolean {
    const turn = this.#open?.lease.live.timeline.turns.at(-1)
    return turn !== undefined && !turn.outcome
  }

  get jobs(): SideJob[] {
    return this.#open?.agent.jobs() ?? []
  }

  async run(message: Message, { text, subject }: Pick<Asking, 'text' | 'subject'>, signal: AbortSignal): Promise<void> {
    this.#context.idleAgents.delete(this.#id)
    try {
      const record = this.#context.registry.get(this.#id)
      const { host, timelines } = this.#context
      const model = await this.#modelOf(record)
      // In use for the whole answer, or one that is over the budget would be read again for each tool call.
      const agent = await timelines.use(record.session, async ({ timeline: main }) => {
        const lookAhead = lookAheadAt(host.disk, main, subject)
        this.#asking = { text, subject, lookAhead, room: await roomOf(host, model) }
        const { agent } = await this.#lifecycle.run('', () => this.#ensureOpen(record, model))
        if (!signal.aborted) await agent.run(message, { model, permission: record.access?.permission, cwd: main.cwd })
        return agent
      })
      // The panel could not show what still runs in it.
      if (agent.hasOpenShell()) await this.close()
    } catch (error) {
      // An agent that merely cannot write stays open: it saves what it holds once the disk takes it again.
      if (!this.#open || (await this.#open.agent.hasLostLog())) {
        await this.close()
        await this.#context.timelines.use(this.#id, (side) => side.reload())
      }
      throw error
    } finally {
      this.#closeWhenIdle()
    }
  }

  stop(): void {
    this.#open?.agent.stop()
  }

  endJob(id: string): void {
    this.#open?.agent.endJob(id)
  }

  close(): Promise<void> {
    this.#context.idleAgents.delete(this.#id)
    return this.#lifecycle.run('', () => this.#close())
  }

  async #modelOf({ model, session }: AssistantRecord): Promise<ModelChoice> {
    const context = this.#context
    const found =
      model ??
      (await context.timelines.use(session, (main) => defaultModelFor(context, session, main.timeline))).defaultModel
    if (!found) throw new Error('No model is configured. Choose one for this assistant.')
    return found
  }

  async #ensureOpen(record: AssistantRecord, model: ModelChoice): Promise<OpenAgent> {
    const composition = JSON.stringify(compositionOf(this.#context, record))
    if (this.#open?.composition === composition) return this.#open
    await this.#close()
    const lease = this.#context.timelines.lease(this.#id)
    try {
      const side = lease.live
      await side.current()
      if (side.state === 'unreadable') throw new Error(`This chat’s log cannot be read: ${side.problem}`)
      const briefer = createBriefer(this.#context, this.#id, side, () => this.#asking)
      const parts = { model, side, approvals: this.#approvals, room: () => this.#asking.room, ...briefer }
      const agent = await this.#context.host.openAgent(agentSpec(this.#context, record, parts))
      this.#open = { agent, composition, lease, unlisten: this.#announceTurns(side) }
      return this.#open
    } catch (error) {
      lease.release()
      throw error
    }
  }

  #announceTurns(side: LiveTimeline): () => void {
    let announced = false
    return side.advanced.listen(() => {
      if (announced === this.inTurn) return
      announced = this.inTurn
      const spokeUnasked = !announced && side.timeline.turns.at(-1)?.inputs.some(isBriefing) === false
      if (spokeUnasked) void this.#context.registry.note(this.#id, () => ({ unread: true }))
      this.#context.registry.changed.emit()
    })
  }

  #closeWhenIdle(): void {
    const agent = this.#open?.agent
    if (agent) this.#context.idleAgents.add(this.#id, { release: () => this.close(), isBusy: () => agent.isBusy() })
  }

  async #close(): Promise<void> {
    const open = this.#open
    if (!open) return
    await open.agent.close().catch((error) => this.#context.host.warn(`Closing ${this.#id}: ${messageOf(error)}`))
    this.#open = undefined
    open.unlisten()
    open.lease.release()
    this.#context.registry.changed.emit()
  }
}
