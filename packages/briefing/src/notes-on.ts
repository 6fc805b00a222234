import { atOnce, type Sliced, type Timeline } from '@side-assistant/progress'
import { checkTimeline, LEAST_CHARS, requireCount } from './options.ts'
import { recordTopics } from './record.ts'
import { snapshotOf } from './snapshot.ts'
import { createStory } from './story/story.ts'
import { topicSection } from './topics.ts'

export interface NotesOptions {
  /** An inclusive range of steps. By default, the whole run. */
  from?: number
  to?: number
  /** The most that the result's `length` may be. More room gives more detail. */
  maxChars: number
}

const RECORD_SHARE = 0.2
/** With about this much room for each, steps are told one by one rather than in chapters. */
const CHARS_PER_STEP = 300

/** A range of steps, told evenly in the form of a briefing, with its record. */
export const notesOn = (timeline: Timeline, options: NotesOptions): string => atOnce(notesInSlices(timeline, options))

/** As `notesOn`, but it yields wherever it can be paused. */
export function* notesInSlices(
  timeline: Timeline,
  { from = 1, to = Number.MAX_SAFE_INTEGER, maxChars }: NotesOptions,
): Sliced<string> {
  checkTimeline(timeline)
  const { length } = timeline.steps
  requireCount('maxChars', maxChars ?? null, LEAST_CHARS)
  requireCount('from', from, 1)
  requireCount('to', to, from)
  if (from > length) throw new RangeError(`There is no step ${from}: the session has ${length}`)
  const snapshot = snapshotOf(timeline)
  const range = { from, to: Math.min(to, length) }
  const steps = range.to - from + 1
  const recordChars = maxChars * RECORD_SHARE
  const record = topicSection('record', yield* recordTopics(timeline, range, {}, recordChars), 1.5 * recordChars)
  const room = maxChars - record.length
  const latest = steps * CHARS_PER_STEP <= room ? steps : 0
  const story = yield* createStory(timeline, { snapshot, range, maxChars: room, latest, focus: range })
  yield* story.fill(room)
  return (yield* story.told(room)) + record
}
