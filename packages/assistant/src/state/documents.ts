import { messageOf, parseOrRefuse, Refusal } from '@side-assistant/protocol'
import * as v from 'valibot'
import type { Store } from '../host.ts'
import type { Problems } from '../problems.ts'

const VERSION = 1

const Envelope = v.object({ version: v.number(), data: v.unknown() })

function partsOf(name: string): { key: string; generation: number } {
  const [, key = name, generation = 0] = /^(.+)~(\d{1,4})$/.exec(name) ?? []
  return { key, generation: Number(generation) }
}

/**
 * Our versioned state. A file whose content cannot be used, because it is damaged or comes from a newer version, is
 * never written again: its document moves on to `<key>~1`, then `<key>~2`. A failed read says nothing of the content.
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
    return [...new Set((await this.#names()).map((name) => partsOf(name).key))]
  }

  async has(key: string): Promise<boolean> {
    return (await this.#names()).includes(this.#name(key))
  }

  /** As `has`, but a file that cannot be used counts too. */
  async hasFileOf(key: string): Promise<boolean> {
    return (await this.keys()).includes(key)
  }

  /** Reads one of `keys()`. Undefined if its content cannot be used, and refused if it cannot be read. */
  async read<Schema extends v.GenericSchema>(key: string, schema: Schema): Promise<v.InferOutput<Schema> | undefined> {
    const generation = this.#generation(key)
    const name = this.#name(key)
    const content = await this.#store.read(name).catch((error) => {
      if (error instanceof SyntaxError) return error
      throw new Refusal('unavailable', `Could not read state file ${name}: ${messageOf(error)}`)
    })
    try {
      if (content instanceof SyntaxError) throw content
      const { version, data } = parseOrRefuse(Envelope, content)
      if (version !== VERSION) throw new Error(`it has format ${version}, and this version reads ${VERSION}`)
      return parseOrRefuse(schema, data)
    } catch (error) {
      this.#problems.report(`file ${name}`, `State file ${name} was left as it is and not used: ${messageOf(error)}`)
      this.#moveOn(key, generation + 1)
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
    await this.#names()
    for (let generation = 0; generation <= this.#generation(key); generation++) {
      await this.#store.remove(this.#name(key, generation))
    }
    this.#generations.delete(key)
  }

  /** Also learns which documents another host has moved on. */
  async #names(): Promise<string[]> {
    const names = await this.#store.names().catch((error) => {
      throw new Refusal('unavailable', `Could not list the state files: ${messageOf(error)}`)
    })
    for (const { key, generation } of names.map(partsOf)) this.#moveOn(key, generation)
    return names
  }

  #moveOn(key: string, generation: number): void {
    this.#generations.set(key, Math.max(this.#generation(key), generation))
  }

  #generation(key: string): number {
    return this.#generations.get(key) ?? 0
  }

  #name(key: string, generation = this.#generation(key)): string {
    return generation === 0 ? key : `${key}~${generation}`
  }
}
