import { HIT_KINDS, type HitKind } from './parts.ts'

/** Sentences up to this far apart are near each other. */
export const NEARBY = 3

/** A part of a step. `place` is its place among the step's parts, whose lengths change while a job runs on. */
export interface Source {
  step: number
  place: number
  kind: HitKind
}

/** A growing list of whole numbers, four bytes each and outside the collected heap. */
class Numbers {
  #buffer = new Uint32Array(4)
  length = 0

  push(value: number): this {
    if (this.length === this.#buffer.length) {
      const full = this.#buffer
      this.#buffer = new Uint32Array(Math.ceil(full.length * 1.5))
      this.#buffer.set(full)
    }
    this.#buffer[this.length++] = value
    return this
  }

  at(index: number): number {
    return this.#buffer[index] ?? 0
  }

  view(): Uint32Array {
    return this.#buffer.subarray(0, this.length)
  }
}

/**
 * Which sentences hold which terms. Sentences are numbered from 0 as they are added; their text stays in the timeline.
 * Of a stretch without terms, only enough get a number to keep its two sides apart.
 * A long session has a million of them, which general search libraries hold in gigabytes of small objects.
 */
export class SentenceIndex {
  /** The part that each is in, and where it starts in that. */
  readonly parts = new Numbers()
  readonly starts = new Numbers()
  /** Of each part. */
  readonly #steps = new Numbers()
  readonly #placesAndKinds = new Numbers()
  /** Most terms occur once, and take a number instead of a list. One map would pause for long whenever it grew. */
  readonly #shards: Map<string, number | Numbers>[] = []
  /** How many have been added, with a number or not. */
  sentences = 0
  #sinceTerms = 0

  get size(): number {
    return this.starts.length
  }

  /** The sentences that are added next are from this part. */
  open({ step, place, kind }: Source): void {
    this.#steps.push(step)
    this.#placesAndKinds.push(place * HIT_KINDS.length + HIT_KINDS.indexOf(kind))
  }

  stepOf(id: number): number {
    return this.#steps.at(this.parts.at(id))
  }

  kindOf(id: number): HitKind {
    return HIT_KINDS[this.#placesAndKinds.at(this.parts.at(id)) % HIT_KINDS.length] ?? 'result'
  }

  placeOf(id: number): number {
    return Math.floor(this.#placesAndKinds.at(this.parts.at(id)) / HIT_KINDS.length)
  }

  add(terms: readonly string[], start: number): void {
    this.sentences++
    this.#sinceTerms = terms.length > 0 ? 0 : this.#sinceTerms + 1
    if (this.#sinceTerms > NEARBY) return
    const id = this.size
    this.parts.push(this.#steps.length - 1)
    this.starts.push(start)
    for (const term of terms) {
      const shard = this.#shardOf(term)
      const known = shard.get(term)
      if (known === undefined) shard.set(term, id)
      else if (typeof known !== 'number') {
        if (known.at(known.length - 1) !== id) known.push(id)
      } else if (known !== id) shard.set(term, new Numbers().push(known).push(id))
    }
  }

  frequency(term: string): number {
    const known = this.#shardOf(term).get(term)
    return typeof known === 'number' ? 1 : (known?.length ?? 0)
  }

  /** The sentences that hold every one of the terms, in order. */
  holding(terms: string[]): Uint32Array {
    const lists = terms.map((term) => {
      const known = this.#shardOf(term).get(term) ?? new Numbers()
      return typeof known === 'number' ? Uint32Array.of(known) : known.view()
    })
    return lists.reduce(intersect)
  }

  #shardOf(term: string) {
    const place = term.charCodeAt(term.length - 1) % 32
    this.#shards[place] ??= new Map()
    return this.#shards[place]
  }
}

function intersect(left: Uint32Array, right: Uint32Array): Uint32Array {
  const both = new Numbers()
  let at = 0
  for (const id of left) {
    while ((right[at] ?? id) < id) at++
    if (right[at] === id) both.push(id)
  }
  return both.view()
}
