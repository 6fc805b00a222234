import type { Hunk, StepDetail } from './views.ts'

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
  hasChangedFiles: boolean
}

export interface Alert {
  kind: 'waiting' | 'finished' | 'failed' | 'repeating'
  /** The same for as long as it is the same event, across reloads and restarts. */
  key: string
  /** The question, the last answer's first sentence, the error or the call. */
  text: string
}

export interface PendingRequest {
  kind: 'approval' | 'question'
  tool: string
  /** The command or path to approve; empty for a question. */
  input: string
  /** Why approval is needed, or the question. */
  text: string
}

/** What the log shows about the state of the work. Edits made through the shell or by subagents are not in it. */
export interface Evidence {
  /** The last run of each kind. */
  checks: Check[]
  /** Checks that failed in the last turn and were not run again, though another of their kind was. */
  stillFailing: Pick<Check, 'command' | 'step'>[]
  /** How many files the agent has edited in all. */
  changedFiles: number
  openTodos: string[]
}

export interface Check {
  kind: 'test' | 'build' | 'lint'
  command: string
  step: number
  /** `unclear`: the exit code may be another command's, as after a pipe, or it ran in the background unseen. */
  outcome: 'passed' | 'failed' | 'unclear'
  /** The whole command line's, if it has one. */
  exitCode?: number
  /** The files edited after it ran. */
  changedSince: string[]
}

/** What has happened since a step. */
export interface CatchUp {
  steps: number
  changedFiles: string[]
  /** Newest first. `fixed`: the same command has passed since. */
  failedCommands: { step: number; command: string; exitCode?: number; fixed: boolean }[]
  todos?: { done: number; total: number }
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
