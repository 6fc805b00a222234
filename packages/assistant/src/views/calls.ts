import {
  type Call,
  clipMiddle,
  describeCall,
  editedPaths,
  oneLine,
  type Step,
  type Timeline,
} from '@side-assistant/progress'
import type { CallRow, StepDetail } from '@side-assistant/protocol'
import { hunksOfEdit } from '../changes/hunks.ts'

const SUMMARY_CHARS = 160
const DETAIL_CHARS = 20_000

/** The command or paths in full, since an approval must show all that it allows. */
export function exactInputOf(call: Call): string {
  const { command, folder, args } = call
  if (command) return folder === '.' ? command : `# in ${folder}\n${command}`
  const path = typeof args?.file_path === 'string' ? args.file_path : ''
  return editedPaths(call).join('\n') || path || call.arguments
}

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
  name: call.name,
  summary: describeCall(call, SUMMARY_CHARS),
  state: call.result?.failed ? 'failed' : ROW_STATES[call.state],
  output: oneLine(call.result?.text ?? '', SUMMARY_CHARS),
})

const detailOf = (step: Step, maxChars: number): StepDetail => ({
  reasoning: step.reasoning,
  text: step.text,
  calls: step.calls.map((call) => ({
    ...callRow(call),
    input: clipMiddle(exactInputOf(call), maxChars),
    output: clipMiddle(call.result?.text ?? '', maxChars),
    diffs: call.result?.diffs?.flatMap(hunksOfEdit),
  })),
})

/** For a step that the user opens on purpose. DSH itself keeps a result to 50 kB. */
export const wholeStep = (step: Step): StepDetail => detailOf(step, 200_000)

const finished = new WeakMap<Step, StepDetail>()

/** The same object for a finished step each time, so that finding what changed passes over it. */
export function stepDetail(step: Step): StepDetail {
  const detail = finished.get(step) ?? detailOf(step, DETAIL_CHARS)
  if (isSettled(step)) finished.set(step, detail)
  return detail
}
