import type { Timeline } from '@side-assistant/progress'
import type { SessionRecord } from '@side-assistant/records'

/** One character outside Latin-1 makes all of a string take two bytes each. */
const CHARACTER_BYTES = 2
/** The objects of the timeline, of the run's record and of the views' caches. */
const OBJECT_BYTES = { record: 300, call: 2000, check: 1200, action: 150 }
/** Parsed, each takes this much however short it is in writing. */
const JSON_BYTES = { container: 64, item: 16 }
/** Arguments are kept as written, parsed, and as the call's identity. */
const COPIES_OF_ARGUMENTS = 3

function charactersIn(value: unknown): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || value === null) return 0
  return Object.values(value).reduce<number>((sum, item) => sum + charactersIn(item), 0)
}

/** Not recursive, since JSON can be parsed to a depth that the stack does not have. */
function structureOf(args: object | undefined): number {
  const containers = args ? [args] : []
  let items = 0
  for (const container of containers) {
    for (const item of Object.values(container)) {
      items++
      if (typeof item === 'object' && item !== null) containers.push(item)
    }
  }
  return JSON_BYTES.container * containers.length + JSON_BYTES.item * items
}

/** One command line can have many of these. */
export const bytesOfFindings = ({ checks, actions }: { checks: number; actions: number }): number =>
  OBJECT_BYTES.check * checks + OBJECT_BYTES.action * actions

/** What a record has just added to a timeline and to all that is derived from it, erring on the high side. Text that the host holds too counts. */
export function bytesOf(record: SessionRecord, { steps }: Timeline): number {
  // The reply takes the place of its deltas.
  if (record.kind === 'delta') return 0
  const text = CHARACTER_BYTES * charactersIn(record)
  if (record.kind !== 'call') return OBJECT_BYTES.record + text
  return OBJECT_BYTES.call + COPIES_OF_ARGUMENTS * text + structureOf(steps.at(-1)?.calls.at(-1)?.args)
}
