import type { Sliced } from '@side-assistant/progress'
import type { Note } from './note.ts'

/** Passages whose worth is within this ratio count as equal. */
const BAND = 0.9
/** Below this a passage is worth nothing, and all that is left is taken or left as one. */
const NOTHING = 0.001

export interface Spending {
  notes: Note[]
  room: number
  /** The least that a passage must be worth. */
  floor: number
  /** What the first note of a step adds by its heading. */
  headingCost(note: Note): number
  onShow(note: Note): void
}

/** Shows the passages that are worth most, until the room is spent. Returns whether all above the floor are shown. */
export function* spend({ notes, room, floor, headingCost, onShow }: Spending): Sliced<boolean> {
  const queue = notes.toSorted((a, b) => b.top - a.top)
  let left = room
  let isFull = false

  function showNext(note: Note, level: number): boolean {
    const passage = note.next(level)
    const { parent } = note.plan
    if (!passage || (parent && !parent.isShown && !showNext(parent, 0))) return false
    const cost = note.costOf(passage) + headingCost(note)
    isFull ||= cost > left
    if (cost > left) return false
    left -= cost
    note.show(passage)
    onShow(note)
    return true
  }

  /** A note's text is read when its turn first comes. */
  let reached = 0
  for (let top = queue[0]?.top ?? 0; !isFull; top *= BAND) {
    const level = top > Math.max(floor, NOTHING) ? top : floor
    let place = 0
    for (const note of queue) {
      if (note.top < level) break
      while (showNext(note, level));
      if (++place <= reached) continue
      reached = place
      yield
    }
    yield
    if (level === floor) break
  }
  return !isFull
}
