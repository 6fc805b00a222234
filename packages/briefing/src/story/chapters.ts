import { type Input, oneLine, type Step, type Timeline } from '@side-assistant/progress'
import { counted, durationOf, listOf, type Range, stepsOf } from '../wording.ts'

/** A long turn with no todos is cut this often. */
const LONGEST_STEPS = 25
const TITLE_CHARS = 70
const FILES_CHARS = 50

export const isSummary = ({ text }: Input): boolean => text.slice(0, 600).includes('<compacted-summary>')

/** The steps that may start a chapter, newest first. */
function cutsOf({ steps, inputs }: Timeline, { from, to }: Range): number[] {
  const compacted = new Set(inputs.filter((input) => !input.human && isSummary(input)).map(({ step }) => step))
  const cuts = [from]
  for (const { number, turn, todo } of steps.slice(from, to)) {
    const isLong = number - (cuts.at(-1) ?? from) >= LONGEST_STEPS
    if (isLong || todo || turn !== steps[number - 2]?.turn || compacted.has(number)) cuts.push(number)
  }
  return cuts.reverse()
}

/** Each chapter is at least `ratio` times as long as it is old. */
function merged(cuts: number[], range: Range, ratio: number): Range[] {
  const chapters: Range[] = []
  let { to } = range
  for (const from of cuts) {
    if (from > range.from && to - from + 1 < ratio * (range.to - to + LONGEST_STEPS)) continue
    chapters.push({ from, to })
    to = from - 1
  }
  return chapters.reverse()
}

/** At most `most` ranges that hold every step of `range` once. Old chapters merge first. */
export function chaptersOf(timeline: Timeline, range: Range, most: number): Range[] {
  if (range.to < range.from) return []
  const cuts = cutsOf(timeline, range)
  for (let ratio = 0.04; ; ratio *= 1.25) {
    const chapters = merged(cuts, range, ratio)
    if (chapters.length <= Math.max(most, 1)) return chapters
  }
}

function timeOf(steps: Step[]): string | undefined {
  const ms = steps.reduce((sum, { startedAt, endedAt }) => sum + (startedAt && endedAt ? endedAt - startedAt : 0), 0)
  return ms >= 60_000 ? durationOf(ms) : undefined
}

export const bareHeadingOf = (range: Range): string => `## ${stepsOf(range).replace('s', 'S')}`

/** Its steps, how long they took, the todo that they began and the files that they edited most. */
export function headingOf(timeline: Timeline, range: Range): string {
  const steps = timeline.steps.slice(range.from - 1, range.to)
  const edits = new Map<string, number>()
  for (const { calls } of steps) {
    for (const { paths, state } of calls) {
      for (const path of state === 'passed' ? paths : []) edits.set(path, (edits.get(path) ?? 0) + 1)
    }
  }
  const files = [...edits].sort((a, b) => b[1] - a[1])
  const nameOf = ([path]: [string, number]) => oneLine(path.slice(path.lastIndexOf('/') + 1), 40)
  const turns = (steps.at(-1)?.turn ?? 0) - (steps[0]?.turn ?? 0) + 1
  const todo = steps.find((step) => step.todo)?.todo
  const facts = [
    turns > 1 && counted(turns, 'turn'),
    timeOf(steps),
    todo && `began “${oneLine(todo, TITLE_CHARS)}”`,
    files.length > 0 && `edited ${listOf(files, FILES_CHARS, nameOf, ', ')}`,
  ].filter(Boolean)
  return bareHeadingOf(range) + (facts.length > 0 ? `: ${facts.join('; ')}` : '')
}
