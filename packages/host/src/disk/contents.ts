const KEPT_BYTES = 32 * 1024 * 1024

/** The text of files as they were, in memory. What has been on disk least recently goes first. */
export class Contents {
  readonly #byId = new Map<string, Buffer>()
  #bytes = 0

  get(id: string): Buffer | undefined {
    return this.#byId.get(id)
  }

  keep(id: string, content = this.#byId.get(id)): void {
    if (!content) return
    if (!this.#byId.delete(id)) this.#bytes += content.length
    this.#byId.set(id, content)
    for (const [oldest, { length }] of this.#byId) {
      if (this.#bytes <= KEPT_BYTES) break
      this.#byId.delete(oldest)
      this.#bytes -= length
    }
  }
}
