import { messageOf, Refusal } from '@side-assistant/protocol'
import type { Conversations } from '../chat/conversations.ts'
import type { Context } from '../context.ts'

const FIRST_RETRY_MS = 1000
const SLOWEST_RETRY_MS = 60_000

/** Erases assistants for good. The intent is on disk first and our record goes last, so a crash only delays it. */
export class Eraser {
  readonly #erased = new Set<string>()
  readonly #retries = new Set<ReturnType<typeof setTimeout>>()
  readonly #context: Context
  readonly #conversations: Conversations

  constructor(context: Context, conversations: Conversations) {
    this.#context = context
    this.#conversations = conversations
  }

  /** A question still on its way must not bring an erased assistant back. */
  refuseErased(id: string): void {
    if (this.#erased.has(id)) throw new Refusal('unknown-assistant', `The assistant ${id} has been erased`)
  }

  async erase(id: string): Promise<void> {
    if (this.#erased.has(id)) return
    await this.#context.registry.save(id, () => ({ erasing: true, title: '', queue: [] }))
    await this.#finish(id, FIRST_RETRY_MS)
  }

  /** Finishes what a crash left. */
  async sweep(): Promise<void> {
    for (const { id, erasing } of this.#context.registry.all()) if (erasing) await this.#finish(id, FIRST_RETRY_MS)
  }

  close(): void {
    for (const timer of this.#retries) clearTimeout(timer)
  }

  async #finish(id: string, retryMs: number): Promise<void> {
    const { host, problems, registry, timelines } = this.#context
    this.#erased.add(id)
    try {
      await host.claims.take(id)
      await this.#conversations.end(id)
      timelines.drop(id)
      await host.eraseChat(id, registry.peek(id)?.cwd)
      await host.claims.release(id)
      await registry.remove(id)
      problems.clear(id)
    } catch (error) {
      problems.report(id, `Erasing ${id} failed and will be tried again: ${messageOf(error)}`)
      const timer = setTimeout(() => {
        this.#retries.delete(timer)
        void this.#finish(id, Math.min(2 * retryMs, SLOWEST_RETRY_MS))
      }, retryMs)
      this.#retries.add(timer)
    }
  }
}
