import type { SideAssistants, Watch } from '@side-assistant/assistant'
import { diff, type StreamMessage, splitTopic, type Topic, type TopicKind } from '@side-assistant/protocol'

/** The least time between two patches. The first after a quiet spell goes out at once. */
const PACE_MS: Record<TopicKind, number> = { chat: 40, progress: 250, run: 250, session: 16, settings: 16, news: 250 }

/** One topic on one stream: a snapshot, then what changed. It sends nothing while nothing changes. */
export class Feed {
  #sent: object | undefined
  #sentAt = Number.NEGATIVE_INFINITY
  #cancelFlush: (() => void) | undefined
  readonly #watch: Watch
  readonly #topic: Topic
  readonly #send: (message: StreamMessage) => void
  readonly #onError: (error: unknown) => void

  constructor(
    assistants: Pick<SideAssistants, 'watch'>,
    topic: Topic,
    send: (message: StreamMessage) => void,
    onError: (error: unknown) => void,
  ) {
    this.#topic = topic
    this.#send = send
    this.#onError = onError
    this.#watch = assistants.watch(topic, () => this.#schedule())
  }

  /** Starts over with a snapshot, for a tab that has just begun to watch. */
  restart(): void {
    this.#sent = undefined
    this.#flush()
  }

  stop(): void {
    this.#cancelFlush?.()
    this.#watch.stop()
  }

  /** Never flushes in place: the change comes from inside an agent's loop, which must not wait for us. */
  #schedule(): void {
    if (this.#cancelFlush) return
    const wait = this.#sentAt + PACE_MS[splitTopic(this.#topic)[0]] - performance.now()
    if (wait > 0) {
      const timer = setTimeout(() => this.#flush(), wait)
      this.#cancelFlush = () => clearTimeout(timer)
    } else {
      const immediate = setImmediate(() => this.#flush())
      this.#cancelFlush = () => clearImmediate(immediate)
    }
  }

  #flush(): void {
    this.#cancelFlush?.()
    this.#cancelFlush = undefined
    try {
      const view = this.#watch.view()
      if (!view) return
      const topic = this.#topic
      const patch = this.#sent && diff(this.#sent, view)
      this.#sent = view
      if (patch?.length === 0) return
      this.#sentAt = performance.now()
      this.#send(patch ? { type: 'patch', topic, patch } : { type: 'snapshot', topic, view: { ...view } })
    } catch (error) {
      // Thrown from a timer, it would end the host's process.
      this.#onError(error)
    }
  }
}
