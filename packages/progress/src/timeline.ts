import type { Failure, FileDiff, Goal, ImageRef, ModelRoute, Todo, TurnOutcome, Usage } from '@side-assistant/records'

/**
 * A session as turns and steps. Plain data, changed in place by `applyRecord`.
 * Nothing is ever removed, not even what DSH compacts away, and only the last turn and step still change.
 */
export interface Timeline {
  /** The folder in which the session began. */
  workspace?: string
  /** The working directory: the workspace, until the session moves. */
  cwd?: string
  title?: string
  /** The route of the latest request, or the one that the user has picked since. */
  model?: ModelRoute
  turns: Turn[]
  /** Every step of every turn, in order: `steps[n - 1]` is step `n`. */
  steps: Step[]
  /** Every message put to the model, in order. */
  inputs: Input[]
  /** The current turn's list: as in DSH, a new turn starts without one. */
  todos: Todo[]
  goal?: Goal
  /** Messages that wait to be put to the model. */
  inbox: Record<'next-turn' | 'next-step', Pick<Input, 'human' | 'text'>[]>
  /** What the agent cannot go on without. Empty once its turn ends. */
  waits: Wait[]
  /** How many of `inputs`, from the first, a compaction may have put out of the model's sight. */
  compactedInputs: number
}

export interface Turn {
  /** Counts from 1. */
  number: number
  inputs: Input[]
  steps: Step[]
  startedAt?: number
  endedAt?: number
  /** Absent while the turn runs. */
  outcome?: TurnOutcome
  error?: Failure
}

export interface Input {
  id?: string
  /** True only for what the user wrote; plugins and DSH itself send messages too. */
  human: boolean
  /** The source's kind, or the plugin's name when a plugin sent it. */
  source: string
  /** The text blocks, joined by blank lines. */
  text: string
  parts: string[]
  images: ImageRef[]
  turn: number
  /** The first step that saw this message. */
  step: number
  /** Its place in the log as it was read. DSH's log migrations renumber it, so do not store it. */
  seq?: number
  time?: number
}

export interface Step {
  /** Counts from 1 across turns. */
  number: number
  turn: number
  reasoning: string
  text: string
  calls: Call[]
  done: boolean
  /** The model's reply is complete, though its calls may still run. */
  replied?: boolean
  /** The step was cut short; `reasoning` and `text` hold what had been streamed. */
  interrupted?: boolean
  /** Set while DSH retries a failed request. */
  retry?: { attempt: number; failure: Failure }
  usage?: Usage
  startedAt?: number
  endedAt?: number
}

export interface Call {
  id: string
  name: string
  /** JSON text, as the model wrote it. */
  arguments: string
  /** The arguments that decide what the call does, in a form that is equal for a repeat of it. */
  identity?: string
  /** The working directory when it was made, if that was not the workspace. */
  cwd?: string
  /** The `run_code` call that made this one, in Code Mode. */
  parentId?: string
  /** Absent while the call runs. */
  result?: CallResult
}

export interface CallResult {
  text: string
  /** The tool reported an error, or a shell command did not exit with 0. */
  failed: boolean
  exitCode?: number
  /** What a successful edit changed. Paths inside the workspace are relative to it. */
  diffs?: FileDiff[]
}

export interface Wait {
  kind: 'approval' | 'question'
  id: string
  toolName: string
  callId?: string
  /** Why approval is needed, or the question put to the user. */
  text: string
}
