import { isBoilerplate, type Step, type Timeline } from '@side-assistant/progress'
import { isIn, type Range } from '../wording.ts'
import type { Note } from './note.ts'
import type { Scene } from './scene.ts'
import { endingNotes, noticeNotes, saidNotes, workNotes } from './step-notes.ts'
import { isUsers } from './user-notes.ts'

/** The calls of an older step could not compete for room, so they are not looked at. */
const DETAILED_AGE = 120
const MOST_DETAILED = 600
const MOST_REPLIES = 150

const hasWords = ({ text, calls }: Step) => text.trim() !== '' || calls.some((it) => it.command && it.description)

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

/** All that could be told of a range besides the user's words, in the order of the log. */
export function agentNotes(scene: Scene, range: Range, chapters: Range[]): Note[] {
  const { timeline } = scene
  const steps = timeline.steps.slice(range.from - 1, range.to)
  const replies = repliesIn(timeline, range)
  const landmarks = landmarksOf(timeline, chapters, replies)
  const later = new Map(replies.map((step, index) => [step, replies.length - 1 - index]))
  const detailed = new Set(steps.filter(({ number }) => scene.ageOf(number) <= DETAILED_AGE).slice(-MOST_DETAILED))
  const isNoticed = (step: number) => step === 1 || scene.ageOf(step) <= DETAILED_AGE
  const notices = timeline.inputs.filter(
    (it) => isIn(range, it.step) && isNoticed(it.step) && !isUsers(it) && !isBoilerplate(it),
  )
  return [
    ...notices.flatMap((input) => noticeNotes(scene, input)),
    ...steps.flatMap((step) => {
      const standing = { isLandmark: landmarks.has(step), laterReplies: later.get(step) }
      if (!detailed.has(step)) {
        const isTold = standing.isLandmark || (standing.laterReplies ?? MOST_REPLIES) < MOST_REPLIES
        return isTold ? saidNotes(scene, step, standing) : []
      }
      const turn = timeline.turns[step.turn - 1]
      const ending = turn?.steps.at(-1) === step ? endingNotes(scene, turn, step.number) : []
      return [...saidNotes(scene, step, standing), ...workNotes(scene, step), ...ending]
    }),
  ]
}
