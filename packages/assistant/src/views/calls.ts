import { type Call, clipMiddle, describeCall, editedPaths, oneLine, type Step } from '@side-assistant/progress'
import type { CallDetail, CallRow, StepDetail } from '@side-assistant/protocol'
import * as v from 'valibot'
import type { ToolUse } from '../host.ts'

const SUMMARY_CHARS = 160
const DETAIL_CHARS = 20_000

const Arguments = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ command: v.optional(v.string()), file_path: v.optional(v.string()) }),
)

/** The command or paths in full, since an approval must show all that it allows. */
export function exactInputOf(call: ToolUse): string {
  const parsed = v.safeParse(Arguments, call.arguments)
  const { command, file_path } = parsed.success ? parsed.output : {}
  const isShell = call.name === 'bash' || call.name === 'pwsh'
  return editedPaths(call).join('\n') || (isShell ? command : file_path) || call.arguments
}

/** A call with no result in a step that is over was cut off. */
export const callRow = (call: Call, step: Step): CallRow => ({
  name: call.name,
  summary: describeCall(call, SUMMARY_CHARS),
  state: (call.result?.failed ?? step.done) ? 'failed' : call.result ? 'done' : 'running',
  output: oneLine(call.result?.text ?? '', SUMMARY_CHARS),
})

const callDetail = (call: Call, step: Step): CallDetail => ({
  ...callRow(call, step),
  input: clipMiddle(exactInputOf(call), DETAIL_CHARS),
  output: clipMiddle(call.result?.text ?? '', DETAIL_CHARS),
  diffs: call.result?.diffs,
})

const finished = new WeakMap<Step, StepDetail>()

/** The same object for a finished step each time, so that finding what changed passes over it. */
export function stepDetail(step: Step): StepDetail {
  const detail = finished.get(step) ?? {
    reasoning: step.reasoning,
    text: step.text,
    calls: step.calls.map((call) => callDetail(call, step)),
  }
  if (step.done) finished.set(step, detail)
  return detail
}
