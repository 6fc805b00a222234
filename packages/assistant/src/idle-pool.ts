interface Kept {
  release(): unknown
  /** While true, it is kept whatever its age and however many there are. */
  isBusy?(): boolean
}

/** Keeps a few things that nobody uses for a while, in case they are wanted again. */
export class IdlePool {
  /** Longest unused first. */
  readonly #entries = new Map<string, Kept & { timer: ReturnType<typeof setTimeout> }>()
  readonly #limits: { count: number; ms: number }

  constructor(limits: { count: number; ms: number }) {
    this.#limits = limits
  }

  add(key: string, kept: Kept): void {
    this.delete(key)
    const timer = setTimeout(() => (kept.isBusy?.() ? this.add(key, kept) : this.#release(key)), this.#limits.ms)
    this.#entries.set(key, { ...kept, timer })
    const idle = [...this.#entries].filter(([, entry]) => !entry.isBusy?.())
    for (const [oldest] of idle.slice(0, -this.#limits.count)) this.#release(oldest)
  }

  /** Longest unused first. */
  keys(): Iterable<string> {
    return this.#entries.keys()
  }

  /** Forgets it without releasing it. */
  delete(key: string): void {
    clearTimeout(this.#entries.get(key)?.timer)
    this.#entries.delete(key)
  }

  #release(key: string): void {
    const entry = this.#entries.get(key)
    this.delete(key)
    entry?.release()
  }
}
