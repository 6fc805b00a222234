import { alertOf, awaitedOf, type Running } from '@side-assistant/oversight'
import { activityOf, type Call, oneLine, type Step, type Timeline } from '@side-assistant/progress'
import { type CallRow, type ProgressView, STRIP, type SubagentRow } from '@side-assistant/protocol'
import type { LiveTimeline } from '../timelines/live-timeline.ts'
import { callRow, isSettled } from './calls.ts'
import { gistOf } from './gist.ts'

/** With thinking off no step has a thought, and the search for six must not cross the whole session for each token. */
const STEPS_SEARCHED = 100
const CONCLUSION_CHARS = 200

const finishedRows = new WeakMap<Step, ProgressView['calls'][string][]>()

export function progressView(
  { timeline, problem }: LiveTimeline,
  running: Running,
  subagents: SubagentRow[],
): ProgressView {
  if (problem !== undefined) return { state: 'unreadable', problem, steps: 0, thoughts: {}, calls: {}, subagents: [] }
  const recent = timeline.steps.slice(-STEPS_SEARCHED)
  const thoughts = recent
    .filter((step) => step.reasoning || step.text)
    .slice(-STRIP.thoughts)
    .map((step) => [step.number, { step: step.number, text: tailOf(step.reasoning || step.text), live: !step.done }])
  const calls = recent
    .filter((step) => step.calls.length > 0)
    .slice(-STRIP.calls)
    .flatMap((step) => rowsOf(step, (call) => orphanState(timeline, step, call, running)))
    .slice(-STRIP.calls)
    .map((row) => [`${row.step}.${row.index}`, row])
  return {
    ...stateOf(timeline, running),
    subagents,
    steps: timeline.steps.length,
    thoughts: Object.fromEntries(thoughts),
    calls: Object.fromEntries(calls),
  }
}

function stateOf(
  timeline: Timeline,
  running: Running,
): Pick<ProgressView, 'state' | 'awaits' | 'problem' | 'problemCode' | 'conclusion'> {
  const activity = activityOf(timeline)
  if (activity !== 'idle') return { state: activity }
  const alert = alertOf(timeline, running)
  if (alert?.kind === 'failed') return { state: 'died', problem: alert.text, problemCode: alert.code }
  // A subagent works on after its parent was stopped, too.
  const awaits = awaitedOf(timeline, running) ?? (running.hasRunningSubagents?.() ? 'subagent' : undefined)
  if (awaits) return { state: 'awaiting', awaits }
  const said = oneLine(gistOf(timeline.steps.at(-1)?.text ?? ''), CONCLUSION_CHARS)
  return { state: 'idle', conclusion: said || undefined }
}

/** The log never learns the end of a job that died with its host, or that a fork left with its parent. */
function orphanState({ inheritedSteps = 0 }: Timeline, step: Step, call: Call, { startedAt = 0 }: Running) {
  if (call.state !== 'running' || !step.done) return undefined
  if (step.number <= inheritedSteps) return { state: 'done' as const }
  return (step.endedAt ?? startedAt) < startedAt ? { state: 'failed' as const } : undefined
}

function rowsOf(step: Step, correct: (call: Call) => Partial<CallRow> | undefined) {
  const first = Math.max(step.calls.length - STRIP.calls, 0)
  const rows =
    finishedRows.get(step) ??
    step.calls
      .slice(first)
      .map((call, index) => ({ ...callRow(call), ...correct(call), step: step.number, index: first + index }))
  if (isSettled(step)) finishedRows.set(step, rows)
  return rows
}

/** Cut in whole budgets, so that between cuts a growing thought travels as appended text. */
function tailOf(text: string): string {
  const cuts = Math.max(Math.ceil(text.length / STRIP.thoughtChars) - 2, 0)
  return text.slice(cuts * STRIP.thoughtChars)
}
