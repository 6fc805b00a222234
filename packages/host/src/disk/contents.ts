/** A buffer's object, its id and its place in the map. */
const ENTRY_BYTES = 300

/** The text of files as they were, in memory. What has been on disk least recently goes first. */
export class Contents {
  readonly #byId = new Map<string, Buffer>()
  #bytes = 0
  #maxBytes = Number.POSITIVE_INFINITY

  get(id: string): Buffer | undefined {
    return this.#byId.get(id)
  }

  keep(id: string, content = this.#byId.get(id)): void {
    if (!content) return
    if (!this.#byId.delete(id)) this.#bytes += ENTRY_BYTES + content.length
    this.#byId.set(id, content)
    this.keepWithin(this.#maxBytes)
  }

  keepWithin(bytes: number): void {
    this.#maxBytes = bytes
    for (const [oldest, { length }] of this.#byId) {
      if (this.#bytes <= bytes) break
      this.#byId.delete(oldest)
      this.#bytes -= ENTRY_BYTES + length
    }
  }
}
