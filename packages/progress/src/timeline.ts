import type { Failure, FileDiff, Goal, ImageRef, ModelRoute, Todo, TurnOutcome, Usage } from '@side-assistant/records'

/**
 * A session as turns and steps. Plain data, changed in place by `applyRecord`.
 * Nothing is ever removed, not even what DSH compacts away, and only the last turn and step still change, but
 * for a command that goes on in the background.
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
  /** A turn has ended badly since the goal was set. DSH then starts no more rounds, though it stays `active`. */
  isGoalHalted?: boolean
  /** Messages that wait to be put to the model. */
  inbox: Record<'next-turn' | 'next-step', Pick<Input, 'human' | 'text'>[]>
  /** What the agent cannot go on without. Empty once its turn ends. */
  waits: Wait[]
  /** Each time that a call returned, or its background job printed or ended, in order. A reader can keep its place. */
  outcomes: Outcome[]
  /** The commands that went to the background, in order. */
  jobs: Job[]
  subagents: Subagent[]
  /** What the agent has asked to be reminded of once, and has not been yet. */
  reminders: { id: string; step: number; dueAt: number; prompt: string }[]
  /** The files that the agent has handed to the user. */
  deliveries: { step: number; path: string }[]
  planMode?: boolean
  /** How many events of its log a fork made by DSH 0.1 has from its parent. */
  inherited?: number
  /** In a fork, the steps up to this one are its parent's, and so are their jobs and subagents. */
  inheritedSteps?: number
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
  /** In place of `text`, what the user picked or typed, if it is a late answer to the agent's question. */
  userWords?: string
  images: ImageRef[]
  /** The names of the files that the user uploaded with it. */
  files?: string[]
  /** The session of the subagent that it is from or about. */
  sender?: string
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
  /** The todo that it started on. */
  todo?: string
  usage?: Usage
  startedAt?: number
  endedAt?: number
}

export type Arguments = Record<string, unknown>

export type CallKind = 'shell' | 'edit' | 'read' | 'search' | 'question' | 'subagent' | 'job' | 'other'

/** `rejected` never ran. `stopped` was cancelled, killed or timed out. */
export type CallState = 'running' | 'passed' | 'failed' | 'rejected' | 'stopped'

export interface Call {
  id: string
  name: string
  kind: CallKind
  /** JSON text, as the model wrote it. */
  arguments: string
  /** The same, parsed. Absent if it is no JSON object. */
  args?: Arguments
  /** Equal for a repeat of the call in the same folder, however it is described. */
  identity: string
  /** Where it ran: relative to the workspace, which is `.`, or else absolute. */
  folder: string
  /** A shell call's command line. */
  command?: string
  description?: string
  /** The files that an edit names, in the form of `folder`. */
  paths: string[]
  /** The `run_code` call that made this one, in Code Mode. */
  parentId?: string
  /** A command in the background is running until its job ends, though its call has returned. */
  state: CallState
  /** A command's, once it is known. */
  exitCode?: number
  /** What a command has printed, as far as the agent has read it, without DSH's markers. */
  output?: string
  /** The background job that runs a command, or that `job_output` reads. */
  job?: string
  /** A `job_output` that found its job still running, with nothing new. */
  isEmptyPoll?: boolean
  /** What the user said by answering or rejecting it. */
  userWords?: string
  /** Absent until the call returns. */
  result?: CallResult
}

/** With what was known of the call at the time. */
export interface Outcome extends Pick<Call, 'state' | 'exitCode' | 'output'> {
  call: Call
  /** The step that made the call. */
  step: number
  /** The latest step at the time. */
  at: number
  /** Of a job that had an outcome before: the lines that `output` has gained. Reading `output` itself copies all of it. */
  added?: string
}

export interface Job {
  id: string
  step: number
  call: Call
}

export interface Subagent {
  /** The step and the call that started it, or for one of a workflow its place in that. */
  step: number
  callId: string
  /** Its session or job, if it runs in the background. */
  id?: string
  title: string
  task: string
  /** As the parent's log has it. */
  state: 'running' | 'finished' | 'failed' | 'stopped'
  /** The step whose message last set it to work again. */
  wokenAt?: number
  /** The last thing that it told its parent. */
  report?: string
}

export interface CallResult {
  text: string
  /** The tool reported an error, or a shell command did not exit with 0. */
  failed: boolean
  exitCode?: number
  /** What a successful edit changed. Paths inside the workspace are relative to it. */
  diffs?: FileDiff[]
  images?: ImageRef[]
}

export interface Wait {
  kind: 'approval' | 'question'
  id: string
  toolName: string
  callId?: string
  /** Why approval is needed, or the question put to the user. */
  text: string
}
