import type { RecordOf } from '@side-assistant/records'
import { describeCall, identityOf } from './arguments.ts'
import { resultOf } from './call-result.ts'
import type { Call, Step, Timeline } from './timeline.ts'

const QUESTION_TOOLS = ['ask_user_question', 'exit_plan_mode']
const QUESTION_CHARS = 1000

/** Kept beside the timeline so that it stays plain data. Some providers repeat an id, hence the lists. */
const runningCalls = /* @__PURE__ */ new WeakMap<Step, Map<string, Call[]>>()

function runningIn(step: Step, id: string): Call[] {
  const byId = runningCalls.get(step) ?? new Map<string, Call[]>()
  const calls = byId.get(id) ?? []
  runningCalls.set(step, byId.set(id, calls))
  return calls
}

export function startCall(timeline: Timeline, step: Step, { kind: _, ...fields }: RecordOf<'call'>): void {
  const call: Call = { ...fields, identity: identityOf(fields.arguments) }
  if (timeline.cwd !== timeline.workspace) call.cwd = timeline.cwd
  step.calls.push(call)
  runningIn(step, call.id).push(call)
  if (!QUESTION_TOOLS.includes(call.name)) return
  const text = describeCall(call, QUESTION_CHARS)
  timeline.waits.push({ kind: 'question', id: call.id, toolName: call.name, callId: call.id, text })
}

export function settleCall(timeline: Timeline, step: Step, record: RecordOf<'result'>): void {
  // A copy of a timeline has no index.
  const call =
    runningIn(step, record.callId).shift() ?? step.calls.find(({ id, result }) => id === record.callId && !result)
  if (!call) return
  call.result = resultOf(call, record, timeline.workspace)
  timeline.waits = timeline.waits.filter((wait) => wait.callId !== call.id)
}

export function abandonCalls(step: Step): void {
  runningCalls.delete(step)
  for (const call of step.calls) call.result ??= { text: 'The step ended before this call returned.', failed: true }
}
