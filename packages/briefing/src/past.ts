import { clipMiddle, clipStart, type Sliced, type Timeline } from '@side-assistant/progress'
import { transcriptInSlices } from '@side-assistant/summary'
import { hitsFor, matchesSection } from './matches.ts'
import type { BriefOptions } from './options.ts'
import { longSection, quote, section } from './quote.ts'
import { SHARES } from './sizes.ts'
import { createStory } from './story/story.ts'
import type { Range } from './wording.ts'

const LATEST_STEPS = 10

export interface Stretch {
  snapshot: Timeline
  /** The first step to tell. */
  from: number
  room: number
  away: Range | undefined
  earlier: string[]
}

const roomIn = (tag: string, maxChars: number) => Math.max(Math.floor(maxChars) - section(tag, ' ').length, 0)

/** A transcript has all but the reasoning, which matters most for the newest step. */
function* verbatimPast(
  timeline: Timeline,
  options: BriefOptions,
  { snapshot, from, room, earlier }: Stretch,
): Sliced<string> {
  const step = snapshot.steps.at(-1)
  const lead = `Step ${step?.number}, thought: `
  const reasoning = step && step.number >= from ? quote(clipStart(step.reasoning, room)) : ''
  const kept = clipStart(reasoning, roomIn('steps', room * SHARES.thought) - lead.length)
  const thought = section('steps', kept && lead + kept)
  const maxChars = roomIn('history', options.transcriptChars ?? room * (1 - SHARES.thought - SHARES.matches))
  const verbatim = yield* transcriptInSlices(snapshot, { maxChars, from })
  yield
  // Quoting lengthens a look-alike of our tags.
  const history = yield* longSection('history', clipMiddle(quote(verbatim), maxChars))
  return (
    history +
    thought +
    matchesSection(hitsFor(timeline, options), room * SHARES.matches, [...earlier, history, thought])
  )
}

/** What has happened from a step on, in the form that `history` asks for, and what the question names. */
export function* pastOf(timeline: Timeline, options: BriefOptions, stretch: Stretch): Sliced<string> {
  if (options.history === 'transcript') return yield* verbatimPast(timeline, options, stretch)
  const { snapshot, room, away, earlier } = stretch
  const to = snapshot.steps.length
  const from = Math.max(
    stretch.from,
    options.history === 'none' ? Math.min(to - LATEST_STEPS + 1, away?.from ?? to) : 1,
  )
  const story = yield* createStory(timeline, {
    snapshot,
    range: { from, to },
    maxChars: room,
    latest: LATEST_STEPS,
    focus: away,
    hasPending: true,
  })
  const hits = hitsFor(timeline, options)
  const matchesBeside = (told: string, maxChars: number) => matchesSection(hits, maxChars, [...earlier, told])
  const most = hits.length > 0 ? room * SHARES.matches : 0
  let storyRoom = room - most
  yield* story.fill(storyRoom)
  if (hits.length > 0) {
    // What the matches leave goes to the story, which may then come to tell some of them.
    storyRoom = room - matchesBeside(story.draft(storyRoom), most).length
    yield* story.fill(storyRoom)
  }
  const told = yield* story.told(storyRoom)
  yield
  return told + matchesBeside(told, Math.min(most, room - told.length))
}
