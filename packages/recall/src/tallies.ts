/** For each sentence of an index. */
export interface Tallies {
  scores: Float32Array
  /** How many concepts it holds, and the last of them, counted from 1. */
  held: Uint8Array
  lastConcept: Uint8Array
}

let kept: Tallies = { scores: new Float32Array(), held: new Uint8Array(), lastConcept: new Uint8Array() }

/** Kept between searches: allocating megabytes for each would set off full garbage collections. */
export function clearedTallies(size: number): Tallies {
  if (kept.scores.length < size) {
    const room = Math.ceil(size * 1.25)
    kept = { scores: new Float32Array(room), held: new Uint8Array(room), lastConcept: new Uint8Array(room) }
  }
  return {
    scores: kept.scores.subarray(0, size).fill(0),
    held: kept.held.subarray(0, size).fill(0),
    lastConcept: kept.lastConcept.subarray(0, size).fill(0),
  }
}

/** A sentence is credited a concept once, for the first of its forms that it holds. */
export function credit(
  { scores, held, lastConcept }: Tallies,
  ids: Uint32Array,
  concept: number,
  weight: number,
): void {
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0
    if (lastConcept[id] === concept) continue
    lastConcept[id] = concept
    held[id] = (held[id] ?? 0) + 1
    scores[id] = (scores[id] ?? 0) + weight
  }
}
