import type { Alert } from '@side-assistant/oversight'
import type { StepDetail } from './views.ts'

export type { Action, Alert } from '@side-assistant/oversight'

/** How much has happened in a range of steps. */
export interface MissedCounts {
  steps: number
  changedFiles: number
  /** Failed commands that no later run has made good. */
  stillFailing: number
  actions: number
}

/** What there is to tell about a main session's run. It changes by the step, not by the token. */
export interface RunStatus {
  /** How many steps exist, the unfinished one included. */
  steps: number
  /** What to remember as "last looked", and to send with `countMissed`. */
  finishedSteps: number
  alert?: Alert
  /** What the main agent cannot go on without: the first 20, of which the user answers one at a time. */
  waits: PendingRequest[]
  /** From the end of a turn until the next one starts, there is `evidence` to ask for. */
  hasTurnEnded: boolean
  /** With the evidence: how many actions of the run are hard to take back. */
  actions?: number
}

export interface PendingRequest {
  kind: 'approval' | 'question'
  tool: string
  callId?: string
  /** The command or path to approve; empty for a question. */
  input: string
  /** Why approval is needed, or the question. */
  text: string
}

/** A main step as it happened, whatever DSH has compacted since. */
export interface MainStep extends StepDetail {
  number: number
  /** What the user said just before it. */
  prompts: string[]
  done: boolean
}
