import { alertOf, evidenceOf } from '@side-assistant/oversight'
import { clipMiddle, type Timeline } from '@side-assistant/progress'
import type { PendingRequest, RunView } from '@side-assistant/protocol'
import { exactInputOf, pendingCall } from './calls.ts'

const REQUEST_CHARS = 2000

export const runView = (main: Timeline, hasRunningSubagents: () => boolean): RunView => ({
  steps: main.steps.length,
  finishedSteps: main.steps.findLast((step) => step.done)?.number ?? 0,
  alert: alertOf(main, { hasRunningSubagents }),
  waits: pendingRequestsOf(main),
  evidence: evidenceOf(main),
  hasChangedFiles: main.steps.some((step) => step.calls.some((call) => call.result?.diffs)),
})

function pendingRequestsOf(main: Timeline): PendingRequest[] {
  return main.waits.map(({ kind, toolName, callId, text }) => {
    const call = kind === 'approval' ? pendingCall(main, callId) : undefined
    const input = call ? clipMiddle(exactInputOf(call), REQUEST_CHARS) : ''
    return { kind, tool: toolName, input, text: clipMiddle(text, REQUEST_CHARS) }
  })
}
