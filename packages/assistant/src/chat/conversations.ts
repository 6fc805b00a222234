import type { Context } from '../context.ts'
import type { AssistantRecord } from '../state/assistant-record.ts'
import { isUnderWay } from '../state/questions.ts'
import { Conversation } from './conversation.ts'

type Needs = Pick<Context, 'host' | 'registry' | 'settings' | 'timelines' | 'idleAgents'>

/** The conversations of the assistants that have been used since the host started. */
export class Conversations {
  readonly #byId = new Map<string, Conversation>()
  readonly #context: Needs

  constructor(context: Needs) {
    this.#context = context
  }

  find(id: string): Conversation | undefined {
    return this.#byId.get(id)
  }

  /** Refuses an unknown assistant. */
  of(id: string): Conversation {
    this.#context.registry.get(id)
    const conversation = this.#byId.get(id) ?? new Conversation(this.#context, id)
    this.#byId.set(id, conversation)
    return conversation
  }

  isAnswering({ id, queue }: AssistantRecord): boolean {
    return queue.some(isUnderWay) || (this.find(id)?.inTurn ?? false)
  }

  async end(id: string): Promise<void> {
    await this.find(id)?.close()
    this.#byId.delete(id)
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.#byId.keys()].map((id) => this.end(id)))
  }
}
