import { atOnce, oneLine, type Sliced, type Timeline } from '@side-assistant/progress'
import { cursorOf, openingOf, standingOf, unseenAfter } from './cursor.ts'
import { type BriefOptions, checkOptions, checkTimeline, LEAST_CHARS } from './options.ts'
import { pastOf } from './past.ts'
import { pendingSection } from './pending.ts'
import { section } from './quote.ts'
import { firstUntoldAction, recordTopics } from './record.ts'
import { FIRST_CHARS, laterChars, SHARES } from './sizes.ts'
import { snapshotOf } from './snapshot.ts'
import { stateTopics, totalTopics } from './state.ts'
import { topicSection } from './topics.ts'
import { type Range, stepsOf } from './wording.ts'

const CLOSING = '</briefing>'
const NO_NEWS = 'Nothing has changed.\n'

function awayRangeOf({ steps: { length } }: Timeline, { subject }: BriefOptions): Range | undefined {
  if (!subject || subject.kind === 'request' || subject.from > length) return undefined
  return { from: subject.from, to: Math.min(subject.to ?? length, length) }
}

/** The message that goes ahead of a question: the whole run in the first, and afterwards only what has changed. */
export const brief = (timeline: Timeline, options: BriefOptions): string => atOnce(briefInSlices(timeline, options))

/** As `brief`, but it yields wherever it can be paused. It tells of the steps as they were when it was started. */
export function* briefInSlices(timeline: Timeline, options: BriefOptions): Sliced<string> {
  checkTimeline(timeline)
  checkOptions(options)
  const { subject, history = 'digest', host = {}, maxChars = FIRST_CHARS, requestChars = 0 } = options
  const snapshot = snapshotOf(timeline)
  const run = { from: 1, to: timeline.steps.length }
  const earlier = standingOf(options.earlier ?? [], timeline, history)
  const cursor = cursorOf(earlier.at(-1) ?? '')
  const unseen = unseenAfter(earlier.at(-1))
  const away = awayRangeOf(timeline, options)
  const from = Math.min(unseen, away?.from ?? unseen)
  const opening = openingOf(timeline, cursor ? undefined : history)
  const frame = opening.length + NO_NEWS.length + CLOSING.length

  const asked = subject?.kind === 'request' ? subject.callId : undefined
  // Lists are sized by `maxChars`, so that one that has not changed reads the same and is not told again.
  const states = stateTopics(timeline, host, maxChars * SHARES.list)
  const totals = totalTopics(timeline, host)
  yield
  const waiting = yield* pendingSection(snapshot, (maxChars - frame) * SHARES.pending + requestChars, asked)
  const pending = subject || !earlier.some((text) => text.includes(waiting)) ? waiting : ''
  const size = cursor ? Math.max(laterChars(maxChars, run.to - from + 1), LEAST_CHARS) : maxChars
  let room = Math.min(size, maxChars - Math.max(pending.length - requestChars, 0)) - frame
  const take = (text: string) => {
    room -= text.length
    return text
  }

  function* recordOfRun(): Sliced<string> {
    const actionsFrom = firstUntoldAction(timeline, earlier)
    const topics = yield* recordTopics(timeline, run, host, maxChars * SHARES.record, actionsFrom)
    return topicSection('record', topics, room / 3, earlier)
  }

  function* recordOfAbsence(range: Range): Sliced<string> {
    const topics = yield* recordTopics(timeline, range, host, maxChars * SHARES.away)
    const lead = subject?.kind === 'away' ? 'The user asks about what they missed' : 'The user asks about'
    return topicSection('away', { [lead]: stepsOf(range), ...topics }, room / 2)
  }

  const state = take(topicSection('state', states, room * SHARES.state, earlier))
  const time = take(topicSection('time', totals, room * SHARES.state, earlier))
  const record = take(yield* away ? recordOfAbsence(away) : recordOfRun())
  const past = yield* pastOf(timeline, options, { snapshot, from, room, away, earlier })
  return `${opening}${past + record + state + pending || NO_NEWS}${time}${CLOSING}`
}

/** In place of a briefing, when there is no timeline to make one from. */
export function unreadableBriefing(problem: string): string {
  const notice = `The main session cannot be read now (${oneLine(problem, 300)}).`
  return `<briefing unreadable>\n${section('state', notice)}Tell the user so. You do not know what the main agent has done or is doing; an earlier briefing may be out of date.\n${CLOSING}`
}
