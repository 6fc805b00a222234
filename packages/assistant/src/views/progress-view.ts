import { activityOf, type Step } from '@side-assistant/progress'
import { type ProgressView, STRIP } from '@side-assistant/protocol'
import type { LiveTimeline } from '../live-timeline.ts'
import { callRow } from './calls.ts'

/** With thinking off no step has a thought, and the search for six must not cross the whole session for each token. */
const STEPS_SEARCHED = 100

const finishedRows = new WeakMap<Step, ProgressView['calls'][string][]>()

export function progressView({ timeline, problem }: LiveTimeline): ProgressView {
  if (problem !== undefined) return { state: 'unreadable', problem, steps: 0, thoughts: {}, calls: {} }
  const recent = timeline.steps.slice(-STEPS_SEARCHED)
  const thoughts = recent
    .filter((step) => step.reasoning || step.text)
    .slice(-STRIP.thoughts)
    .map((step) => [step.number, { step: step.number, text: tailOf(step.reasoning || step.text), live: !step.done }])
  const calls = recent
    .flatMap(rowsOf)
    .slice(-STRIP.calls)
    .map((row) => [`${row.step}.${row.index}`, row])
  return {
    state: activityOf(timeline),
    steps: timeline.steps.length,
    thoughts: Object.fromEntries(thoughts),
    calls: Object.fromEntries(calls),
  }
}

function rowsOf(step: Step) {
  const rows =
    finishedRows.get(step) ?? step.calls.map((call, index) => ({ ...callRow(call, step), step: step.number, index }))
  if (step.done) finishedRows.set(step, rows)
  return rows
}

/** Cut in whole budgets, so that between cuts a growing thought travels as appended text. */
function tailOf(text: string): string {
  const cuts = Math.max(Math.ceil(text.length / STRIP.thoughtChars) - 2, 0)
  return text.slice(cuts * STRIP.thoughtChars)
}
