import { AssistantId, messageOf, Refusal } from '@side-assistant/protocol'
import * as v from 'valibot'
import type { Context } from '../context.ts'
import { SETTINGS_KEY } from '../state/settings-store.ts'
import { adoptUnlistedChats, loadRecord } from './restore.ts'

type Needs = Pick<Context, 'host' | 'problems' | 'documents' | 'registry' | 'settings' | 'timelines'>

const FIRST_RETRY_MS = 250
const SLOWEST_RETRY_MS = 10_000

/** The subject of the problem that says why stored state is still unread. */
export const UNREAD = 'unread'

/** Loads our state and writes nothing. What cannot be read is not damaged: it is read again until that works. */
export class Restorer {
  /** The documents still to be read. Undefined until their folder has been listed. */
  #unread: Set<string> | undefined
  #mayLackChats = true
  #cause = ''
  #attempt: Promise<void> | undefined
  #retryMs = FIRST_RETRY_MS
  #timer: ReturnType<typeof setTimeout> | undefined
  #isClosed = false
  readonly #context: Needs
  readonly #afterAttempt: () => Promise<void>

  constructor(context: Needs, afterAttempt: () => Promise<void>) {
    this.#context = context
    this.#afterAttempt = afterAttempt
  }

  isUnread(key: string): boolean {
    return this.#unread?.has(key) ?? true
  }

  /** Refuses with the cause. */
  requireRead(key: string): void {
    if (this.isUnread(key)) throw new Refusal('unavailable', this.#cause)
  }

  /** Reads what is still unread. It never rejects. */
  restore(): Promise<void> {
    this.#attempt ??= this.#readAll().finally(() => {
      this.#attempt = undefined
    })
    return this.#attempt
  }

  async close(): Promise<void> {
    this.#isClosed = true
    clearTimeout(this.#timer)
    await this.#attempt
  }

  async #readAll(): Promise<void> {
    const { problems } = this.#context
    clearTimeout(this.#timer)
    const causes = new Set<string>()
    const fail = (error: unknown) => void causes.add(messageOf(error))
    await this.#readDocuments(fail).catch(fail)
    await this.#readChats().catch((error) => fail(`Could not list the chats: ${messageOf(error)}`))
    await this.#afterAttempt()
    if (causes.size === 0) return problems.clear(UNREAD)
    // One cause, such as a lack of file descriptors, can hit hundreds of files.
    this.#cause = [...causes].slice(0, 3).join('; ')
    problems.report(UNREAD, this.#cause)
    if (this.#isClosed) return
    this.#timer = setTimeout(() => {
      this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS)
      void this.restore()
    }, this.#retryMs)
  }

  async #readDocuments(fail: (error: unknown) => void): Promise<void> {
    const { documents, registry, settings } = this.#context
    const keys = await documents.keys()
    this.#unread ??= new Set(keys.filter((key) => key === SETTINGS_KEY || v.is(AssistantId, key)))
    for (const key of this.#unread) {
      try {
        if (keys.includes(key)) await (key === SETTINGS_KEY ? settings.load() : loadRecord(this.#context, key))
        this.#mayLackChats ||= key !== SETTINGS_KEY && !registry.peek(key)
        this.#unread.delete(key)
      } catch (error) {
        fail(error)
      }
    }
  }

  async #readChats(): Promise<void> {
    if (!this.#mayLackChats || !this.#unread) return
    await adoptUnlistedChats(this.#context, (id) => !this.isUnread(id))
    this.#mayLackChats = false
  }
}
