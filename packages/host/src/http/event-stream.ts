import { randomUUID } from 'node:crypto'
import type { SideAssistants } from '@side-assistant/assistant'
import { HEARTBEAT_MS, LIMITS, Refusal, type StreamMessage, type Topic } from '@side-assistant/protocol'
import { Feed } from './feed.ts'

/** A browser this far behind is cut off. It reconnects and starts from snapshots. */
const MAX_UNREAD_BYTES = 32 * 1024 * 1024

/** The one event stream of a browser, carrying every topic that any of its tabs watches. */
export class EventStream {
  readonly id = randomUUID()
  readonly body: ReadableStream<Uint8Array>
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined
  readonly #heartbeat = setInterval(() => this.#write(':\n\n'), HEARTBEAT_MS).unref()
  readonly #tabs = new Map<string, Set<Topic>>()
  readonly #feeds = new Map<Topic, Feed>()
  readonly #assistants: Pick<SideAssistants, 'watch'>
  readonly #hooks: { onClose(): void; onError(error: unknown): void }

  constructor(assistants: Pick<SideAssistants, 'watch'>, hooks: { onClose(): void; onError(error: unknown): void }) {
    this.#assistants = assistants
    this.#hooks = hooks
    this.body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          this.#controller = controller
        },
        cancel: () => this.#release(),
      },
      new ByteLengthQueuingStrategy({ highWaterMark: MAX_UNREAD_BYTES }),
    )
    this.#send({ type: 'hello', stream: this.id })
  }

  /** Replaces what one tab watches. */
  watch(tab: string, topics: Topic[]): void {
    const before = this.#tabs.get(tab)
    if (!before && topics.length > 0 && this.#tabs.size >= LIMITS.tabsPerStream) {
      throw new Refusal('too-many', `One stream serves at most ${LIMITS.tabsPerStream} tabs`)
    }
    if (topics.length > 0) this.#tabs.set(tab, new Set(topics))
    else this.#tabs.delete(tab)
    for (const topic of new Set(topics)) if (this.#controller && !before?.has(topic)) this.#feedOf(topic).restart()
    for (const [topic, feed] of this.#feeds) {
      if ([...this.#tabs.values()].some((watched) => watched.has(topic))) continue
      feed.stop()
      this.#feeds.delete(topic)
    }
  }

  close(): void {
    this.#controller?.close()
    this.#release()
  }

  #feedOf(topic: Topic): Feed {
    const feed =
      this.#feeds.get(topic) ?? new Feed(this.#assistants, topic, (it) => this.#send(it), this.#hooks.onError)
    this.#feeds.set(topic, feed)
    return feed
  }

  #send(message: StreamMessage): void {
    this.#heartbeat.refresh()
    this.#write(`data: ${JSON.stringify(message)}\n\n`)
  }

  #write(text: string): void {
    if ((this.#controller?.desiredSize ?? 0) <= 0) this.close()
    else this.#controller?.enqueue(Buffer.from(text))
  }

  #release(): void {
    clearInterval(this.#heartbeat)
    this.#controller = undefined
    for (const feed of this.#feeds.values()) feed.stop()
    this.#feeds.clear()
    this.#hooks.onClose()
  }
}
