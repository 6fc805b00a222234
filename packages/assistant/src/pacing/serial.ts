/** Runs tasks with the same key one after another. A task that fails does not hold up the next. */
export class Serial {
  readonly #tails = new Map<string, Promise<unknown>>()

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = (this.#tails.get(key) ?? Promise.resolve()).then(task)
    const forget = () => this.#tails.get(key) === tail && this.#tails.delete(key)
    const tail: Promise<unknown> = result.then(forget, forget)
    this.#tails.set(key, tail)
    return result
  }

  async drain(): Promise<void> {
    await Promise.all(this.#tails.values())
  }
}
