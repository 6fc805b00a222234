import type { Action, Alert, Evidence } from '@side-assistant/oversight'
import type { Hunk, StepDetail } from './views.ts'

export type { Action, Alert, CatchUp, Evidence, LatestCheck } from '@side-assistant/oversight'

/** What there is to tell about a main session's run. It changes by the step, not by the token. */
export interface RunView {
  /** How many steps exist, the unfinished one included. */
  steps: number
  /** What to remember as "last looked", and to send with `catchUp`. */
  finishedSteps: number
  alert?: Alert
  /** What the main agent cannot go on without. */
  waits: PendingRequest[]
  /** Present once a turn has ended, until the next one starts. */
  evidence?: Evidence
  /** With the evidence: the latest of what is hard to take back, and how many there are in all. */
  actions?: { latest: Action[]; total: number }
  hasChangedFiles: boolean
}

export interface PendingRequest {
  kind: 'approval' | 'question'
  tool: string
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

export interface ChangedFileRow {
  path: string
  steps: number[]
}

export interface FileChange {
  step: number
  hunks: Hunk[]
}
