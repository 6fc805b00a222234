import { isSummary, type Timeline } from '@side-assistant/progress'
import { type StepRange, wholeRun } from './range.ts'

/** A long turn with no todos is cut this often. */
const LONGEST_STEPS = 25

export interface Chapter extends StepRange {
  turns: number
  /** The time spent in those of its steps that the log has timed. */
  workedMs: number
  /** The first todo that it began. */
  todo?: string
  /** What edit tools changed, the most edited first. */
  files: string[]
}

/** The steps that may start a chapter, newest first. */
function cutsOf({ steps, inputs }: Timeline, { from, to }: StepRange): number[] {
  const compacted = new Set(inputs.filter((input) => !input.human && isSummary(input)).map(({ step }) => step))
  const cuts = [from]
  for (const { number, turn, todo } of steps.slice(from, to)) {
    const isLong = number - (cuts.at(-1) ?? from) >= LONGEST_STEPS
    if (isLong || todo || turn !== steps[number - 2]?.turn || compacted.has(number)) cuts.push(number)
  }
  return cuts.reverse()
}

/** Each chapter is at least `ratio` times as long as it is old. */
function merged(cuts: number[], range: StepRange, ratio: number): StepRange[] {
  const chapters: StepRange[] = []
  let { to } = range
  for (const from of cuts) {
    if (from > range.from && to - from + 1 < ratio * (range.to - to + LONGEST_STEPS)) continue
    chapters.push({ from, to })
    to = from - 1
  }
  return chapters.reverse()
}

function rangesOf(timeline: Timeline, range: StepRange, most: number): StepRange[] {
  if (range.to < range.from) return []
  const cuts = cutsOf(timeline, range)
  for (let ratio = 0.04; ; ratio *= 1.25) {
    const chapters = merged(cuts, range, ratio)
    if (chapters.length <= Math.max(most, 1)) return chapters
  }
}

function chapterOf(timeline: Timeline, range: StepRange): Chapter {
  const steps = timeline.steps.slice(range.from - 1, range.to)
  const edits = new Map<string, number>()
  for (const { calls } of steps) {
    for (const { paths, state } of calls) {
      for (const path of state === 'passed' ? paths : []) edits.set(path, (edits.get(path) ?? 0) + 1)
    }
  }
  return {
    ...range,
    turns: (steps.at(-1)?.turn ?? 0) - (steps[0]?.turn ?? 0) + 1,
    workedMs: steps.reduce((sum, { startedAt, endedAt }) => sum + (startedAt && endedAt ? endedAt - startedAt : 0), 0),
    todo: steps.find((step) => step.todo)?.todo,
    files: [...edits].sort((a, b) => b[1] - a[1]).map(([path]) => path),
  }
}

/** At most `most` chapters that hold every step of `range` once. Turns, todos and compactions cut; old chapters merge first. */
export const outlineOf = (timeline: Timeline, range = wholeRun(timeline), most = 20): Chapter[] =>
  rangesOf(timeline, range, most).map((chapter) => chapterOf(timeline, chapter))
