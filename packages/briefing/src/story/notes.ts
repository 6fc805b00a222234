import { isBoilerplate, isSummary, isUsers, type Sliced, type Step, type Timeline } from '@side-assistant/progress'
import { isIn, type Range } from '../wording.ts'
import type { Note } from './note.ts'
import type { Scene } from './scene.ts'
import { descriptionOf, endingNotes, MOST_CALLS, noticeNotes, saidNotes, workNotes } from './step-notes.ts'

/** The calls of an older step could not compete for room, so they are not looked at. */
const DETAILED_AGE = 120
const MOST_DETAILED = { steps: 600, calls: 2000 }
const MOST_NOTICES = 500
const MOST_DESCRIBED = 1000
const MOST_REPLIES = 150

const hasWords = (step: Step) => step.text.trim() !== '' || descriptionOf(step) !== ''

/** A turn that was stopped ends on the last thing that the agent said. */
function repliesIn({ turns }: Timeline, range: Range): Step[] {
  return turns.flatMap(({ steps, outcome }) => {
    const last = steps.at(-1)
    const isOver = outcome || (last?.done && last.calls.length === 0)
    const reply = isOver ? steps.findLast(({ text }) => text.trim()) : undefined
    return reply && isIn(range, reply.number) && (reply === last || outcome === 'completed') ? reply : []
  })
}

/** Each chapter is told by its last reply, or else by its last words. */
function landmarksOf({ steps }: Timeline, chapters: Range[], replies: Step[]): Set<Step> {
  return new Set(
    chapters.flatMap(
      (chapter) =>
        replies.findLast(({ number }) => isIn(chapter, number)) ??
        steps.slice(chapter.from - 1, chapter.to).findLast(hasWords) ??
        [],
    ),
  )
}

/** The newest steps, whose calls are looked at. */
function detailedAmong(steps: Step[], { ageOf }: Scene): Set<Step> {
  const young = steps.filter(({ number }) => ageOf(number) <= DETAILED_AGE).slice(-MOST_DETAILED.steps)
  let calls = 0
  const tooOld = young.findLastIndex((step) => {
    calls += Math.min(step.calls.length, MOST_CALLS)
    return calls > MOST_DETAILED.calls
  })
  return new Set(young.slice(tooOld + 1))
}

/** All that could be told of a range besides the user's words, in the order of the log. */
export function* agentNotes(scene: Scene, range: Range, chapters: Range[]): Sliced<Note[]> {
  const { timeline } = scene
  const steps = timeline.steps.slice(range.from - 1, range.to)
  const replies = repliesIn(timeline, range)
  const landmarks = landmarksOf(timeline, chapters, replies)
  const later = new Map(replies.map((step, index) => [step, replies.length - 1 - index]))
  const detailed = detailedAmong(steps, scene)
  const isNoticed = (step: number) => step === 1 || scene.ageOf(step) <= DETAILED_AGE
  const inputs = timeline.inputs.filter((it) => isIn(range, it.step) && !isUsers(it) && !isBoilerplate(it))
  // A later summary repeats the log, so it is of use only where the steps behind it are too old to be told.
  const summary = scene.ageOf(range.from) > DETAILED_AGE ? inputs.findLast(isSummary) : undefined
  const recent = new Set(inputs.filter((it) => isNoticed(it.step) && !isSummary(it)).slice(-MOST_NOTICES))
  const notices = inputs.filter((it) => recent.has(it) || it === summary || (it.step === 1 && isSummary(it)))
  // Where a model says nothing, its descriptions are the story. One that is repeated counts where it came last.
  const silent = steps.slice(-MOST_DESCRIBED).filter(({ text }) => !text.trim())
  const spare = new Set(new Map(silent.map((step) => [descriptionOf(step), step])).values())
  const notes = notices.flatMap((input) => noticeNotes(scene, input))
  for (const step of steps) {
    const standing = { isLandmark: landmarks.has(step), isSpare: spare.has(step), laterReplies: later.get(step) }
    const isTold = standing.isLandmark || standing.isSpare || (standing.laterReplies ?? MOST_REPLIES) < MOST_REPLIES
    if (isTold || detailed.has(step)) notes.push(...saidNotes(scene, step, standing))
    if (!detailed.has(step)) continue
    const turn = timeline.turns[step.turn - 1]
    notes.push(
      ...(yield* workNotes(scene, step)),
      ...(turn?.steps.at(-1) === step ? endingNotes(scene, turn, step.number) : []),
    )
  }
  return notes
}
