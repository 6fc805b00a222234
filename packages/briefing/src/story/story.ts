import { actionsOf, checksOf, outlineOf } from '@side-assistant/oversight'
import type { Sliced, Step, Timeline } from '@side-assistant/progress'
import { draftSection, longSection } from '../quote.ts'
import { shortenerFor } from '../shorten.ts'
import { counted, isIn, type Range } from '../wording.ts'
import { bareHeadingOf, headingOf } from './chapters.ts'
import type { Note } from './note.ts'
import { agentNotes } from './notes.ts'
import type { Scene } from './scene.ts'
import { spend } from './spend.ts'
import { userNotes } from './user-notes.ts'
import { FILLER, TYPED } from './worth.ts'

export interface StoryPlan {
  /** The steps are told from this, and only the record is asked of the timeline itself. */
  snapshot: Timeline
  range: Range
  /** About the most that it will be given. */
  maxChars: number
  /** How many of its last steps are told one by one. */
  latest: number
  /** Its steps are told evenly, and ahead of older ones. */
  focus?: Range
  /** What the agent waits for is told beside it. */
  hasPending?: boolean
}

const CHARS_PER_CHAPTER = 1100
const USER_SHARE = 0.6
/** Within the focus, the oldest step counts as this old. Before it, each counts as this much older. */
const FOCUS_AGE = { within: 25, before: 40 }
/** An error may be anywhere in the newest output, so all that DSH keeps of it is read. */
const READ = { newest: 50_000, least: 2000, decay: 0.8 }
const NOTICE_CHARS = 110
/** Costs are upper bounds, so spending again puts most of the slack to use. */
const ROUNDS = 3

function ageWith({ range, focus }: StoryPlan): (step: number) => number {
  return (step) => {
    const age = Math.max(range.to - step, 0)
    if (!focus || step > focus.to) return age
    if (step < focus.from) return age + FOCUS_AGE.before
    return Math.min(age, (FOCUS_AGE.within * (focus.to - step)) / (focus.to - focus.from + 1))
  }
}

function stepHeadingOf({ number, done, interrupted, retry }: Step): string {
  const state = !done ? ` (unfinished${retry ? `, retry ${retry.attempt}` : ''})` : interrupted ? ' (cut short)' : ''
  return `Step ${number}${state}:`
}

const isInStep = ({ plan }: Note) => plan.place === 'said' || plan.place === 'within'

/** The steps of a range in order: the older ones as an outline, the latest one by one, with the user's words among them. */
export function* createStory(live: Timeline, plan: StoryPlan) {
  const { snapshot: timeline, range, maxChars, focus } = plan
  const firstLatest = Math.max(range.to - plan.latest + 1, range.from)
  // A message that no step has seen yet belongs to the step to come.
  const said = { ...range, to: range.to + (range.to === timeline.steps.length ? 1 : 0) }
  const scene: Scene = {
    timeline,
    shorten: shortenerFor(timeline),
    maxChars,
    readChars: (age) => Math.max(READ.newest / (1 + age) ** READ.decay, wholeChars <= maxChars ? maxChars : READ.least),
    ageOf: ageWith(plan),
    isLatest: (step) => step >= firstLatest,
    hasPending: plan.hasPending ?? false,
    checks: Map.groupBy(checksOf(live), ({ step }) => step),
    actions: Map.groupBy(actionsOf(live), ({ step }) => step),
  }
  yield
  const cut = Math.min(Math.max(focus?.from ?? 0, range.from), firstLatest)
  const most = maxChars / CHARS_PER_CHAPTER
  const chapters = [
    ...outlineOf(timeline, { from: range.from, to: cut - 1 }, most / 4),
    ...outlineOf(timeline, { from: cut, to: firstLatest - 1 }, most),
  ]
  const headings = chapters.map((chapter) => (most < 1 ? bareHeadingOf(chapter) : headingOf(chapter)))
  yield
  const users = userNotes(timeline, said, scene.ageOf)
  yield
  const others = yield* agentNotes(scene, said, chapters)
  const notes = [...users, ...others]
  const byStep = Map.groupBy(notes, ({ plan }) => plan.step)
  const wholeChars = notes.reduce((sum, { plan }) => sum + plan.chars + plan.lead.length, 0)

  const headed = new Set<number>()
  yield

  function headingCost(note: Note): number {
    const step = timeline.steps[note.plan.step - 1]
    if (!step || !isInStep(note) || headed.has(step.number)) return 0
    return stepHeadingOf(step).length + 1
  }

  function linesOfStep(number: number): string[] {
    const shown = byStep.get(number)?.filter(({ isShown }) => isShown) ?? []
    const { before = [], said = [], within = [], after = [] } = Object.groupBy(shown, ({ plan }) => plan.place)
    const step = timeline.steps[number - 1]
    const isTold = step && (said.length + within.length > 0 || !step.done)
    return [...before, ...(isTold ? [stepHeadingOf(step) + said.join(''), ...within] : []), ...after].map(String)
  }

  function render(): [outline: string, steps: string] {
    const told = [...new Set([...notes.filter(({ isShown }) => isShown).map(({ plan }) => plan.step), range.to])].sort(
      (a, b) => a - b,
    )
    const linesIn = (part: Range) => told.filter((step) => isIn(part, step)).flatMap(linesOfStep)
    const untold = users.filter((note) => !note.isShown && note.plan.chars > 0).length
    const notice =
      untold > 0 ? [`(Not shown: ${counted(untold, 'message')} of the user. recall_search finds them.)`] : []
    const outline = [...notice, ...chapters.flatMap((chapter, index) => [headings[index], ...linesIn(chapter)])]
    return [outline.join('\n'), linesIn({ from: firstLatest, to: said.to }).join('\n')]
  }

  function draft(): string {
    const [outline, steps] = render()
    return draftSection('outline', outline) + draftSection('steps', steps)
  }

  function onShow(note: Note): void {
    if (isInStep(note)) headed.add(note.plan.step)
  }

  /** There may be too little room even for the headings. */
  const within = (room: number, story: string) => (story.length <= room ? story : '')

  let hasAllTyped: boolean | undefined
  return {
    /** Shows more, up to `room` characters in all. What it has shown stays. */
    *fill(room: number): Sliced<void> {
      const spendOn = (notes: Note[], floor: number, share = 1) =>
        spend({ notes, floor, headingCost, onShow, room: share * (room - NOTICE_CHARS - draft().length) })
      hasAllTyped ??= yield* spendOn(users, TYPED, USER_SHARE)
      const floor = wholeChars <= room ? 0 : FILLER
      for (let round = 0; round < ROUNDS; round++) {
        // Nothing pasted is told while a sentence of the user's is not.
        if ((yield* spendOn(hasAllTyped ? notes : others, floor)) && (hasAllTyped || (yield* spendOn(users, floor))))
          break
      }
    },
    /** Not fit to send: only its passages are masked. */
    draft: (room: number) => within(room, draft()),
    *told(room: number): Sliced<string> {
      const [outline, steps] = render()
      return within(room, (yield* longSection('outline', outline)) + (yield* longSection('steps', steps)))
    },
  }
}
