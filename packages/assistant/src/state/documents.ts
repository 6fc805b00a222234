import { messageOf, parseOrRefuse, Refusal } from '@side-assistant/protocol'
import * as v from 'valibot'
import type { Store } from '../host.ts'
import type { Problems } from '../problems.ts'

const VERSION = 1

const Envelope = v.object({ version: v.number(), data: v.unknown() })

/**
 * Our versioned state. A file that cannot be used, because it is damaged or comes from a newer version, is never
 * written again: its document moves on to `<key>~1`, then `<key>~2`.
 */
export class Documents {
  readonly #generations = new Map<string, number>()
  readonly #store: Store
  readonly #problems: Problems

  constructor(store: Store, problems: Problems) {
    this.#problems = problems
    this.#store = store
  }

  async keys(): Promise<string[]> {
    for (const name of await this.#store.names()) {
      const [, key = name, generation = 0] = /^(.+)~(\d{1,4})$/.exec(name) ?? []
      this.#generations.set(key, Math.max(this.#generation(key), Number(generation)))
    }
    return [...this.#generations.keys()]
  }

  async has(key: string): Promise<boolean> {
    // Another host may have moved it on.
    await this.keys()
    return (await this.#store.names()).includes(this.#name(key))
  }

  /** As `has`, but a file that cannot be used counts too. */
  async hasFileOf(key: string): Promise<boolean> {
    return (await this.#store.names()).some((name) => name === key || name.startsWith(`${key}~`))
  }

  /** Reads one of `keys()`; undefined if it cannot be used. */
  async read<Schema extends v.GenericSchema>(key: string, schema: Schema): Promise<v.InferOutput<Schema> | undefined> {
    const name = this.#name(key)
    try {
      const { version, data } = parseOrRefuse(Envelope, await this.#store.read(name))
      if (version !== VERSION) throw new Error(`it has format ${version}, and this version reads ${VERSION}`)
      return parseOrRefuse(schema, data)
    } catch (error) {
      this.#problems.report(`file ${name}`, `State file ${name} was left as it is and not used: ${messageOf(error)}`)
      this.#generations.set(key, this.#generation(key) + 1)
      return undefined
    }
  }

  async write(key: string, data: unknown): Promise<void> {
    try {
      await this.#store.write(this.#name(key), { version: VERSION, data })
    } catch (error) {
      throw new Refusal('storage', `Could not save: ${messageOf(error)}`)
    }
  }

  /** Oldest first, so that a crash cannot bring an earlier generation back. */
  async remove(key: string): Promise<void> {
    await this.keys()
    for (let generation = 0; generation <= this.#generation(key); generation++) {
      await this.#store.remove(this.#name(key, generation))
    }
    this.#generations.delete(key)
  }

  #generation(key: string): number {
    return this.#generations.get(key) ?? 0
  }

  #name(key: string, generation = this.#generation(key)): string {
    return generation === 0 ? key : `${key}~${generation}`
  }
}
