import type { Host } from './host.ts'
import { Signal } from './signal.ts'

/** What went wrong with no request to refuse. Each is logged once and stays on the settings page until it is cleared. */
export class Problems {
  readonly changed = new Signal()
  readonly #bySubject = new Map<string, string>()
  readonly #warn: Host['warn']

  constructor(warn: Host['warn']) {
    this.#warn = warn
  }

  list(): string[] {
    return [...this.#bySubject.values()]
  }

  about(subject: string): string | undefined {
    return this.#bySubject.get(subject)
  }

  report(subject: string, message: string): void {
    if (this.#bySubject.get(subject) === message) return
    this.#bySubject.set(subject, message)
    this.#warn(message)
    this.changed.emit()
  }

  clear(subject: string): void {
    if (this.#bySubject.delete(subject)) this.changed.emit()
  }
}
