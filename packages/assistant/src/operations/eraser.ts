import { messageOf, Refusal } from '@side-assistant/protocol'
import type { Conversations } from '../chat/conversations.ts'
import type { Context } from '../context.ts'
import { Serial } from '../pacing/serial.ts'
import { queuedImages } from '../recovery/queued-images.ts'
import { claim, discover } from '../recovery/restore.ts'
import { imageIdsOf } from '../state/assistant-record.ts'

type Needs = Pick<Context, 'host' | 'problems' | 'documents' | 'registry' | 'timelines'>

const FIRST_RETRY_MS = 1000
/** Another attempt may read every log. */
const SLOWEST_RETRY_MS = 30 * 60_000

/** The length that the pauses between attempts reach before a log is given up on. */
const READ_AGAIN_UNTIL_MS = 16_000

/** Erases assistants for good. The intent is on disk first and our record goes last, so a crash only delays it. */
export class Eraser {
  readonly #erased = new Set<string>()
  /** Those whose intent is on disk. */
  readonly #noted = new Set<string>()
  readonly #retries = new Map<string, ReturnType<typeof setTimeout>>()
  readonly #attempts = new Serial()
  #isClosed = false
  readonly #context: Needs
  readonly #conversations: Conversations

  constructor(context: Needs, conversations: Conversations) {
    this.#context = context
    this.#conversations = conversations
  }

  /** A question still on its way must not bring an erased assistant back. */
  refuseErased(id: string): void {
    if (this.#erased.has(id)) throw new Refusal('unknown-assistant', `The assistant ${id} has been erased`)
  }

  async erase(id: string): Promise<void> {
    const { documents, host, registry } = this.#context
    if (this.#erased.has(id)) return this.#finish(id, FIRST_RETRY_MS)
    if (!registry.peek(id)) await discover(this.#context, id)
    if (registry.peek(id)) await claim(this.#context, id).catch(unlessUnwritable)
    if (registry.peek(id)) return this.#finish(id, FIRST_RETRY_MS)
    // A host that was killed while it first wrote the record has left the question in a temporary file.
    await documents.remove(id)
    await host.claims.release(id)
    await host.eraseCached(id)
    throw new Refusal('unknown-assistant', `There is no assistant ${id}`)
  }

  /** Finishes what a crash left. The start does not wait for the search for an image's other uses. */
  async sweep(): Promise<void> {
    for (const { id, erasing, strayImages = [] } of this.#context.registry.all()) {
      if (!erasing || this.#erased.has(id)) continue
      this.#noted.add(id)
      const finished = this.#finish(id, FIRST_RETRY_MS).catch(() => {})
      if (strayImages.length === 0) await finished
    }
  }

  close(): void {
    this.#isClosed = true
    for (const timer of this.#retries.values()) clearTimeout(timer)
  }

  /** Rejects only if it failed and the disk does not hold the intent, so that the browser goes on asking. */
  #finish(id: string, retryMs: number): Promise<void> {
    const { documents, host, problems, registry, timelines } = this.#context
    return this.#attempts.run(id, async () => {
      clearTimeout(this.#retries.get(id))
      this.#retries.delete(id)
      if (this.#isClosed || !registry.peek(id)) return
      this.#erased.add(id)
      let isOurs = false
      try {
        await host.claims.take(id).catch(unlessUnwritable)
        isOurs = true
        await this.#noteIntent(id, [])
        await this.#conversations.end(id)
        timelines.drop(id)
        const images = await host.images.inChat(id).catch((error) => {
          // A log that cannot be read must still be erasable, but only it knows the images that tools have read.
          if (isPassingFault(error) && retryMs < READ_AGAIN_UNTIL_MS) throw error
          return []
        })
        if (images.length > 0) await this.#noteIntent(id, images)
        await this.#removeFromHost(id)
        await host.claims.release(id)
        await registry.remove(id)
        problems.clear(id)
      } catch (error) {
        const message = `Erasing ${id} failed and will be tried again: ${messageOf(error)}`
        problems.report(id, message)
        const retry = () => this.#finish(id, Math.min(2 * retryMs, SLOWEST_RETRY_MS)).catch(() => {})
        if (!this.#isClosed) this.#retries.set(id, setTimeout(retry, retryMs))
        if (this.#noted.has(id)) return
        // It could not be emptied, and still has the title and the queue.
        if (isOurs) await documents.remove(id)
        throw new Refusal('storage', message)
      }
    })
  }

  /** If the disk refuses it, erasing goes on, since that is how a full disk gets room. */
  async #noteIntent(id: string, images: string[]): Promise<void> {
    const isWritten = await this.#context.registry.insist(id, ({ queue, strayImages = [] }) => ({
      erasing: true,
      title: '',
      queue: [],
      strayImages: [...new Set([...strayImages, ...imageIdsOf(queue), ...images])],
    }))
    if (isWritten) this.#noted.add(id)
  }

  async #removeFromHost(id: string): Promise<void> {
    const { host, registry } = this.#context
    const { cwd, strayImages = [] } = registry.peek(id) ?? {}
    try {
      await host.eraseChat(id, cwd)
    } finally {
      if (strayImages.length > 0) await host.images.erase(strayImages, () => queuedImages(this.#context, id))
    }
  }
}

/** A claim that could not be written is one that no other host holds. */
function unlessUnwritable(error: unknown): void {
  if (!(error instanceof Refusal && error.code === 'storage')) throw error
}

/** Not a full disk, which fails a read that first saves the log's last events, and which only erasing relieves. */
function isPassingFault(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  const { code = '', cause } = error as Error & { code?: string }
  return /^E(?:MFILE|NFILE|IO|ACCES|PERM|BUSY|AGAIN|NOMEM|STALE|TIMEDOUT)$/.test(code) || isPassingFault(cause)
}
