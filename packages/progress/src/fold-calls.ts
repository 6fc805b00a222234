import type { RecordOf } from '@side-assistant/records'
import { describeCall } from './arguments.ts'
import { diffsOf } from './call-diffs.ts'
import { endCommand, noteJobCall, noteOutcome, settleShell } from './fold-commands.ts'
import { noteReminderCall } from './fold-reminders.ts'
import { endSubagentJob, noteMessageCall, settleSubagent, startSubagent } from './fold-subagents.ts'
import { readCall } from './read-call.ts'
import type { Call, CallState, Step, Timeline } from './timeline.ts'
import { userWordsIn } from './user-words.ts'

const QUESTION_CHARS = 1000
const ERROR_CHARS = 200
const REJECTED =
  /\buser (?:rejected|declined|denied|doesn't want|chose to keep planning)|approval for .* was cancelled|\bhook (?:error|blocked)/i
const ABORTED = /^(?:Error: )?(?:tool call|command) aborted/im

/** Kept beside the timeline so that it stays plain data. Some providers repeat an id, hence the lists. */
const unansweredCalls = /* @__PURE__ */ new WeakMap<Step, Map<string, Call[]>>()

function unansweredIn(step: Step, id: string): Call[] {
  const byId = unansweredCalls.get(step) ?? new Map<string, Call[]>()
  const calls = byId.get(id) ?? []
  unansweredCalls.set(step, byId.set(id, calls))
  return calls
}

/** A copy of a timeline has no index. */
export const unansweredCall = (step: Step | undefined, id: string | undefined): Call | undefined =>
  step && id !== undefined
    ? (unansweredCalls.get(step)?.get(id)?.[0] ?? step.calls.find((call) => call.id === id && !call.result))
    : undefined

export function startCall(timeline: Timeline, step: Step, record: RecordOf<'call'>): void {
  const call = readCall(record, timeline)
  step.calls.push(call)
  unansweredIn(step, call.id).push(call)
  if (call.kind === 'subagent') startSubagent(timeline, step, call)
  if (call.kind !== 'question') return
  const text = describeCall(call, QUESTION_CHARS)
  timeline.waits.push({ kind: 'question', id: call.id, toolName: call.name, callId: call.id, text })
}

function stateOfError(text: string): CallState {
  if (REJECTED.test(text.slice(0, ERROR_CHARS))) return 'rejected'
  return ABORTED.test(text.slice(-ERROR_CHARS)) ? 'stopped' : 'failed'
}

export function settleCall(timeline: Timeline, step: Step, record: RecordOf<'result'>): void {
  const call = unansweredCall(step, record.callId)
  if (!call) return
  unansweredIn(step, call.id).shift()
  const { text, isError, images } = record
  call.result = { text, failed: isError }
  if (call.kind === 'shell') settleShell(timeline, step, call, record)
  if (isError) call.state = stateOfError(text)
  else if (call.kind !== 'shell') {
    call.state = 'passed'
    const diffs = diffsOf(call, record, timeline.workspace)
    if (diffs) call.result.diffs = diffs
  }
  if (images) call.result.images = images
  const userWords = userWordsIn(call, text)
  if (userWords) call.userWords = userWords
  noteOutcome(timeline, call)
  timeline.waits = timeline.waits.filter((wait) => wait.callId !== call.id)
  if (call.kind === 'subagent') settleSubagent(timeline, call, text)
  if (isError) return
  if (call.kind === 'job') noteJobCall(timeline, call, text)
  if (call.name === 'job_output') endSubagentJob(timeline, call.job ?? '', text)
  noteReminderCall(timeline, call, text)
  noteMessageCall(timeline, call)
}

/** In the foreground a command's job ends just before its result is logged. */
export function settleJob(timeline: Timeline, step: Step | undefined, record: RecordOf<'job-end'>): void {
  endCommand(timeline, record, unansweredCall(step, record.callId))
}

export function abandonCalls(timeline: Timeline, step: Step): void {
  unansweredCalls.delete(step)
  for (const call of step.calls.filter(({ result }) => !result)) {
    call.result = { text: 'The step ended before this call returned.', failed: true }
    call.state = 'stopped'
    noteOutcome(timeline, call)
    if (call.kind === 'subagent') settleSubagent(timeline, call, '')
  }
}
