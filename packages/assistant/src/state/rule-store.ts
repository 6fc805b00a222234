import { AlertRules, messageOf } from '@side-assistant/protocol'
import { Serial } from '../pacing/serial.ts'
import type { Problems } from '../problems.ts'
import type { Documents } from './documents.ts'

const KEY = 'alerts'
const NONE: AlertRules = { actions: [], paths: [] }

/** The rules have a file of their own, since saving the settings replaces all of those. It is read when first needed. */
export class RuleStore {
  #known: AlertRules | undefined
  readonly #turns = new Serial()
  readonly #documents: Documents
  readonly #problems: Problems

  constructor(documents: Documents, problems: Problems) {
    this.#documents = documents
    this.#problems = problems
  }

  /** Undefined while they cannot be read, which is reported, and tried again at the next call. */
  async current(): Promise<AlertRules | undefined> {
    if (!this.#known) await this.read().catch((error) => this.#problems.report(KEY, messageOf(error)))
    return this.#known
  }

  /** From the disk, where another host may have changed them. */
  read(): Promise<AlertRules> {
    return this.#turns.run(KEY, async () => {
      const saved = (await this.#documents.has(KEY)) ? await this.#documents.read(KEY, AlertRules) : undefined
      this.#problems.clear(KEY)
      this.#known = saved ?? NONE
      return this.#known
    })
  }

  async save(rules: AlertRules): Promise<void> {
    // A file that cannot be used must be found out before it is written over.
    await this.read()
    await this.#turns.run(KEY, () => this.#documents.write(KEY, rules))
    this.#known = rules
  }
}
