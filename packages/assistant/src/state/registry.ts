import { messageOf, Refusal } from '@side-assistant/protocol'
import type { Host } from '../host.ts'
import { Serial } from '../pacing/serial.ts'
import { Signal } from '../signal.ts'
import type { AssistantRecord } from './assistant-record.ts'
import type { Documents } from './documents.ts'

type Change = (record: AssistantRecord) => Partial<AssistantRecord>

/** Every assistant's record, one document each, so that a fault or a second host touches no other chat. */
export class Registry {
  /** Also emitted for what is not stored, such as an assistant starting to answer. */
  readonly changed = new Signal()
  readonly #records = new Map<string, AssistantRecord>()
  readonly #writes = new Serial()
  readonly #documents: Documents
  readonly #host: Host

  constructor(host: Host, documents: Documents) {
    this.#host = host
    this.#documents = documents
  }

  /** The record even if it is being erased. */
  peek(id: string): AssistantRecord | undefined {
    return this.#records.get(id)
  }

  get(id: string): AssistantRecord {
    const record = this.#records.get(id)
    if (!record || record.erasing) throw new Refusal('unknown-assistant', `There is no assistant ${id}`)
    return record
  }

  all(): AssistantRecord[] {
    return [...this.#records.values()]
  }

  ofSession(session: string): AssistantRecord[] {
    return this.all().filter((record) => record.session === session && !record.erasing)
  }

  /** Lists a record without writing it. */
  adopt(record: AssistantRecord): void {
    this.#records.set(record.id, record)
    this.changed.emit()
  }

  create(record: AssistantRecord): Promise<void> {
    return this.#writes.run(record.id, () => this.#commit(record))
  }

  /** A change that the user asked for: it takes effect only once it is on disk. */
  save(id: string, change: Change): Promise<void> {
    return this.#writes.run(id, () => {
      const record = this.get(id)
      return this.#commit({ ...record, ...change(record) })
    })
  }

  /** Something that has already happened: it takes effect even if the disk refuses it. */
  note(id: string, change: Change): Promise<void> {
    return this.#writes.run(id, async () => {
      const record = this.#records.get(id)
      if (!record || record.erasing) return
      const next = { ...record, ...change(record) }
      this.adopt(next)
      await this.#documents.write(id, next).catch((error) => this.#host.warn(messageOf(error)))
    })
  }

  /** A change that need not be written, in its turn among those that are. */
  amend(id: string, change: Change): Promise<void> {
    return this.#writes.run(id, async () => {
      const record = this.#records.get(id)
      if (record) this.adopt({ ...record, ...change(record) })
    })
  }

  /** As `note`, but also for one that is being erased. False if the disk refused it. */
  insist(id: string, change: Change): Promise<boolean> {
    return this.#writes.run(id, async () => {
      const record = this.#records.get(id)
      if (!record) return true
      const next = { ...record, ...change(record) }
      const isWritten = await this.#documents.write(id, next).then(
        () => true,
        () => false,
      )
      this.adopt(next)
      return isWritten
    })
  }

  /** Unlists a record, and leaves the disk alone. */
  forget(id: string): void {
    if (this.#records.delete(id)) this.changed.emit()
  }

  remove(id: string): Promise<void> {
    return this.#writes.run(id, async () => {
      await this.#documents.remove(id)
      this.#records.delete(id)
    })
  }

  drain(): Promise<void> {
    return this.#writes.drain()
  }

  async #commit(record: AssistantRecord): Promise<void> {
    await this.#documents.write(record.id, record)
    this.adopt(record)
  }
}
