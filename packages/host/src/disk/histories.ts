import type { Contents } from './contents.ts'
import { History } from './history.ts'

const KEPT_WORKSPACES = 8

/** The histories of the workspaces that were used last. */
export class Histories {
  /** Longest unused first. */
  readonly #byWorkspace = new Map<string, History>()
  readonly #contents: Contents
  #maxBytes = Number.POSITIVE_INFINITY

  constructor(contents: Contents) {
    this.#contents = contents
  }

  of(workspace: string): History {
    const all = this.#byWorkspace
    const history = all.get(workspace) ?? new History(workspace, this.#contents, () => this.keepWithin(this.#maxBytes))
    all.delete(workspace)
    all.set(workspace, history)
    for (const oldest of [...all.keys()].slice(0, -KEPT_WORKSPACES)) all.delete(oldest)
    return history
  }

  /** What can be read again goes first. Then the largest is thinned, and a whole history goes only when none can be. */
  keepWithin(maxBytes: number): void {
    this.#maxBytes = maxBytes
    const all = this.#byWorkspace
    while ([...all.values()].reduce((sum, { bytes }) => sum + bytes, 0) > maxBytes) {
      const largestFirst = [...all.values()].sort((a, b) => b.bytes - a.bytes)
      const [oldest = ''] = all.keys()
      if (largestFirst.some(({ committed }) => committed.forget())) continue
      if (!largestFirst.some((history) => history.thin())) all.delete(oldest)
    }
  }
}
