import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { until } from '@side-assistant/harness/until'
import { writeFileSync } from 'atomically'

const quote = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)

/** A folder where `7.request.txt` waits for `7.reply.txt`. The numbers keep a reply sent twice off the next request. */
export class Desk {
  readonly #folder: string

  constructor(folder: string) {
    this.#folder = folder
  }

  get command(): string {
    return quote(join(this.#folder, 'desk'))
  }

  get isClosed(): boolean {
    return existsSync(join(this.#folder, 'closed'))
  }

  /** The number of the request that has no reply yet. */
  get waiting(): number | undefined {
    const latest = this.#latest()
    return this.read(latest, 'request') && !this.read(latest, 'reply') ? latest : undefined
  }

  open(): void {
    mkdirSync(this.#folder, { recursive: true })
    rmSync(join(this.#folder, 'closed'), { force: true })
    if (this.waiting) this.write(this.waiting, 'reply', '(withdrawn: the run was interrupted)')
    const words = [process.execPath, join(import.meta.dirname, 'main.ts'), this.#folder]
    writeFileSync(join(this.#folder, 'desk'), `#!/bin/sh\nexec ${words.map(quote).join(' ')} "$@"\n`, { mode: 0o755 })
  }

  close(): void {
    writeFileSync(join(this.#folder, 'closed'), '')
  }

  ask(text: string): Promise<string> {
    const number = this.#latest() + 1
    this.write(number, 'request', text)
    return until('a reply', () => this.read(number, 'reply'), Number.POSITIVE_INFINITY)
  }

  read(number: number, kind: 'request' | 'reply'): string {
    const file = join(this.#folder, `${number}.${kind}.txt`)
    return existsSync(file) ? readFileSync(file, 'utf8') : ''
  }

  write(number: number, kind: 'request' | 'reply', text: string): void {
    writeFileSync(join(this.#folder, `${number}.${kind}.txt`), text)
  }

  #latest(): number {
    return Math.max(0, ...readdirSync(this.#folder).map((name) => Number(/^(\d+)\.request\.txt$/.exec(name)?.[1] ?? 0)))
  }
}
