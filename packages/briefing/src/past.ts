import { clipMiddle, clipStart, type Timeline } from '@side-assistant/progress'
import { transcript } from '@side-assistant/summary'
import { hitsFor, matchesSection } from './matches.ts'
import type { BriefOptions } from './options.ts'
import { quote, section } from './quote.ts'
import { SHARES } from './sizes.ts'
import { createStory } from './story/story.ts'
import type { Range } from './wording.ts'

const LATEST_STEPS = 10

export interface Stretch {
  /** The first step to tell. */
  from: number
  room: number
  away: Range | undefined
  earlier: string[]
}

const roomIn = (tag: string, maxChars: number) => Math.max(Math.floor(maxChars) - section(tag, ' ').length, 0)

/** A transcript has all but the reasoning, which matters most for the newest step. */
function verbatimPast(timeline: Timeline, options: BriefOptions, { from, room, earlier }: Stretch): string {
  const step = timeline.steps.at(-1)
  const lead = `Step ${step?.number}, thought: `
  const reasoning = step && step.number >= from ? quote(step.reasoning) : ''
  const kept = clipStart(reasoning, roomIn('steps', room * SHARES.thought) - lead.length)
  const thought = section('steps', kept && lead + kept)
  const maxChars = roomIn('history', options.transcriptChars ?? room * (1 - SHARES.thought - SHARES.matches))
  // Quoting lengthens a look-alike of our tags.
  const history = section('history', clipMiddle(quote(transcript(timeline, { maxChars, from })), maxChars))
  return (
    history +
    thought +
    matchesSection(hitsFor(timeline, options), room * SHARES.matches, [...earlier, history, thought])
  )
}

/** What has happened from a step on, in the form that `history` asks for, and what the question names. */
export function pastOf(timeline: Timeline, options: BriefOptions, stretch: Stretch): string {
  if (options.history === 'transcript') return verbatimPast(timeline, options, stretch)
  const { room, away, earlier } = stretch
  const to = timeline.steps.length
  const from = Math.max(
    stretch.from,
    options.history === 'none' ? Math.min(to - LATEST_STEPS + 1, away?.from ?? to) : 1,
  )
  const story = createStory(timeline, {
    range: { from, to },
    maxChars: room,
    latest: LATEST_STEPS,
    focus: away,
    hasPending: true,
  })
  const hits = hitsFor(timeline, options)
  if (hits.length === 0) return story.tell(room)
  const matchesBeside = (told: string, maxChars: number) => matchesSection(hits, maxChars, [...earlier, told])
  const most = room * SHARES.matches
  // What the matches leave goes to the story, which may then come to tell some of them.
  const told = story.tell(room - matchesBeside(story.tell(room - most), most).length)
  return told + matchesBeside(told, Math.min(most, room - told.length))
}
