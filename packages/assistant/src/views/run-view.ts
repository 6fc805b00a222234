import { alertOf, evidenceOf } from '@side-assistant/oversight'
import { clipMiddle, type Timeline } from '@side-assistant/progress'
import type { PendingRequest, RunView } from '@side-assistant/protocol'
import { exactInputOf } from './calls.ts'

const REQUEST_CHARS = 2000

export const runView = (main: Timeline): RunView => ({
  steps: main.steps.length,
  finishedSteps: main.steps.findLast((step) => step.done)?.number ?? 0,
  alert: alertOf(main),
  waits: pendingRequestsOf(main),
  evidence: evidenceOf(main),
  hasChangedFiles: main.steps.some((step) => step.calls.some((call) => call.result?.diffs)),
})

function pendingRequestsOf({ waits, steps }: Timeline): PendingRequest[] {
  return waits.map(({ kind, toolName, callId, text }) => {
    const call = kind === 'approval' ? steps.at(-1)?.calls.find(({ id }) => id === callId) : undefined
    const input = call ? clipMiddle(exactInputOf(call), REQUEST_CHARS) : ''
    return { kind, tool: toolName, input, text: clipMiddle(text, REQUEST_CHARS) }
  })
}
