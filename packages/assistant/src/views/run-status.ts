import { type Running, updateRecord } from '@side-assistant/oversight'
import { clipMiddle, oneLine, type Timeline } from '@side-assistant/progress'
import type { PendingRequest, RunStatus } from '@side-assistant/protocol'
import { exactInputOf } from '../changes/exact-input.ts'
import { maskedAlertOf } from '../news/masked-alert.ts'
import { pendingCall } from './calls.ts'

const REQUEST_CHARS = 2000
const LINE_CHARS = 200
/** The user answers them in their order. */
const WAITS = 20

export const runStatus = (main: Timeline, running: Running): RunStatus => ({
  steps: main.steps.length,
  finishedSteps: main.steps.findLast((step) => step.done)?.number ?? 0,
  alert: maskedAlertOf(main, running),
  waits: pendingRequestsOf(main),
  hasTurnEnded: main.turns.at(-1)?.outcome !== undefined,
  actions: main.turns.at(-1)?.outcome && updateRecord(main).actions,
})

function pendingRequestsOf(main: Timeline): PendingRequest[] {
  return main.waits.slice(0, WAITS).map(({ kind, toolName, callId, text }) => {
    const call = kind === 'approval' ? pendingCall(main, callId) : undefined
    const input = call ? clipMiddle(exactInputOf(call), REQUEST_CHARS) : ''
    return { kind, tool: oneLine(toolName, LINE_CHARS), callId, input, text: clipMiddle(text, REQUEST_CHARS) }
  })
}
