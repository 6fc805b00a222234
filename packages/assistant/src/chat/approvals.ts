import { type Approval, newUuid, Refusal } from '@side-assistant/protocol'

/** What one assistant waits for the user to allow. Held by the host, so it outlives a reload of the page. */
export class Approvals {
  readonly #waiting = new Map<string, { approval: Approval; settle(allow: boolean): void }>()
  readonly #onChange: () => void

  constructor(onChange: () => void) {
    this.#onChange = onChange
  }

  list(): Approval[] {
    return [...this.#waiting.values()].map((entry) => entry.approval)
  }

  /** False when the user rejects it or the turn is stopped. */
  request(request: Omit<Approval, 'id'>, signal?: AbortSignal): Promise<boolean> {
    if (signal?.aborted) return Promise.resolve(false)
    const id = newUuid()
    const { promise, resolve } = Promise.withResolvers<boolean>()
    const reject = () => settle(false)
    const settle = (allow: boolean) => {
      signal?.removeEventListener('abort', reject)
      this.#waiting.delete(id)
      this.#onChange()
      resolve(allow)
    }
    signal?.addEventListener('abort', reject)
    this.#waiting.set(id, { approval: { ...request, id }, settle })
    this.#onChange()
    return promise
  }

  decide(id: string, allow: boolean): void {
    const entry = this.#waiting.get(id)
    if (!entry) throw new Refusal('not-found', 'That approval is no longer waiting')
    entry.settle(allow)
  }
}
