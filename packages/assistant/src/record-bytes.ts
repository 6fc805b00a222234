import type { SessionRecord } from '@side-assistant/records'

/** One character outside Latin-1 makes all of a string take two bytes each. */
const CHARACTER_BYTES = 2
/** The objects of the timeline, of the run's record and of the views' caches. */
const OBJECT_BYTES = { record: 300, call: 2000 }
/** Arguments are kept as written, parsed, and as the call's identity. */
const COPIES_OF_ARGUMENTS = 3

function charactersIn(value: unknown): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || value === null) return 0
  return Object.values(value).reduce<number>((sum, item) => sum + charactersIn(item), 0)
}

/** What a record adds to a timeline and to all that is derived from it, erring on the high side. Text that the host holds too counts. */
export function bytesOf(record: SessionRecord): number {
  // The reply takes the place of its deltas.
  if (record.kind === 'delta') return 0
  const text = CHARACTER_BYTES * charactersIn(record)
  return record.kind === 'call' ? OBJECT_BYTES.call + COPIES_OF_ARGUMENTS * text : OBJECT_BYTES.record + text
}
