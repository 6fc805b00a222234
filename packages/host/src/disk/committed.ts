import type { Git } from './git.ts'
import { type Blobs, filesBetween, headAt } from './git-queries.ts'
import { BYTES, MAX_FILES } from './snapshot.ts'
import { type Reader, readVersions, type Version } from './version.ts'

/**
 * What a workspace's commits hold, and the committed files as they were last read. Every question compares with the
 * start of the run and with each last check, and would otherwise ask git and read those files anew for each.
 */
export class Committed {
  readonly #heads = new Map<string, Awaited<ReturnType<typeof headAt>>>()
  readonly #differences = new Map<string, Blobs>()
  readonly #versions = new Map<string, Version>()
  readonly #onGrowth: () => void
  #entries = 0

  constructor(onGrowth: () => void) {
    this.#onGrowth = onGrowth
  }

  get bytes(): number {
    return this.#entries * (BYTES.path + BYTES.version)
  }

  /** False if it held nothing. */
  forget(): boolean {
    const held = this.#entries > 0
    for (const known of [this.#heads, this.#differences, this.#versions]) known.clear()
    this.#entries = 0
    return held
  }

  /** `head` is what is checked out now, since moving it can change the answer. */
  async headAt(git: Git, head: string | undefined, time: number): ReturnType<typeof headAt> {
    const key = `${head} ${time}`
    return this.#heads.get(key) ?? this.#keep(this.#heads, key, await headAt(git, time))
  }

  async filesBetween(git: Git, from: string | undefined, to: string): Promise<Blobs> {
    const key = `${from} ${to} ${git.tracksModes}`
    const blobs = this.#differences.get(key) ?? (await filesBetween(git, from, to))
    return this.#keep(this.#differences, key, blobs, 1 + blobs.size)
  }

  /** The files as they are now. One is read again unless its stamp is the same and its text is still kept. */
  async versionsOf(folder: string, paths: string[], reader: Reader): Promise<Map<string, Version>> {
    const keyOf = (path: string) => `${reader.hash} ${path}`
    const versions = await readVersions(folder, paths, reader, (path) => {
      const last = this.#versions.get(keyOf(path))
      const isWhole = last?.opaque ? last.opaque !== 'not-kept' : last?.id && reader.contents.get(last.id)
      return isWhole ? last : undefined
    })
    for (const [path, version] of versions) this.#keep(this.#versions, keyOf(path), version)
    return versions
  }

  #keep<Value>(known: Map<string, Value>, key: string, value: Value, entries = 1): Value {
    if (this.#entries > 4 * MAX_FILES) this.forget()
    const isNew = !known.has(key)
    known.set(key, value)
    if (isNew) {
      this.#entries += entries
      this.#onGrowth()
    }
    return value
  }
}
