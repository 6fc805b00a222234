import {
  type Call,
  clipMiddle,
  describeCall,
  oneLine,
  type Step,
  shareBudget,
  type Timeline,
} from '@side-assistant/progress'
import type { CallRow, StepDetail } from '@side-assistant/protocol'
import { exactInputOf } from '../changes/exact-input.ts'
import { DiffBudget } from '../changes/hunks.ts'

const SUMMARY_CHARS = 160
const DETAIL_CHARS = 20_000
/** DSH itself keeps a result to 50 kB. */
const WHOLE_CHARS = 200_000
/** Of one step. */
const MOST = { calls: 200, chars: 600_000, prompts: 50 }

/** The call that an approval is about. Some providers use an id more than once. */
export const pendingCall = (timeline: Timeline, callId: string | undefined): Call | undefined =>
  timeline.steps.at(-1)?.calls.find(({ id, result }) => id === callId && !result)

const ROW_STATES = {
  running: 'running',
  passed: 'done',
  failed: 'failed',
  rejected: 'failed',
  stopped: 'failed',
} as const

/** Nothing about it will change: it is over, and so are the commands that it left in the background. */
export const isSettled = ({ done, calls }: Step) => done && calls.every(({ state }) => state !== 'running')

export const callRow = (call: Call): CallRow => ({
  name: oneLine(call.name, SUMMARY_CHARS),
  summary: describeCall(call, SUMMARY_CHARS),
  state: call.result?.failed ? 'failed' : ROW_STATES[call.state],
  output: oneLine(call.result?.text ?? '', SUMMARY_CHARS),
})

function detailOf(step: Step, maxChars: number): StepDetail {
  const calls = step.calls.slice(-MOST.calls)
  const texts = calls.flatMap((call) => [exactInputOf(call), call.result?.text ?? ''])
  const shares = shareBudget(
    texts.map(({ length }) => Math.min(length, maxChars)),
    MOST.chars,
  )
  const clipped = (index: number) => clipMiddle(texts[index] ?? '', shares[index] ?? 0)
  const budget = new DiffBudget()
  return {
    reasoning: step.reasoning,
    text: step.text,
    calls: calls.map((call, index) => ({
      ...callRow(call),
      input: clipped(2 * index),
      output: clipped(2 * index + 1),
      diffs: call.result?.diffs && budget.hunksOf(call.result.diffs),
    })),
    ...(calls.length < step.calls.length && { earlierCalls: step.calls.length - calls.length }),
  }
}

/** For a step that the user opens on purpose. */
export const wholeStep = (step: Step): StepDetail => ({
  ...detailOf(step, WHOLE_CHARS),
  reasoning: clipMiddle(step.reasoning, WHOLE_CHARS),
  text: clipMiddle(step.text, WHOLE_CHARS),
})

/** What the user sent ahead of a step. Very many messages are given as one. */
export function promptsOf({ inputs }: Timeline, step: number): string[] {
  const all = inputs.filter((input) => input.human && input.step === step).map(({ text }) => text)
  const texts = all.length > MOST.prompts ? [all.join('\n\n')] : all
  const shares = shareBudget(
    texts.map(({ length }) => length),
    WHOLE_CHARS,
  )
  return texts.map((text, index) => clipMiddle(text, shares[index] ?? 0))
}

const finished = new WeakMap<Step, StepDetail>()

/** The same object for a finished step each time, so that finding what changed passes over it. */
export function stepDetail(step: Step): StepDetail {
  const detail = finished.get(step) ?? detailOf(step, DETAIL_CHARS)
  if (isSettled(step)) finished.set(step, detail)
  return detail
}
