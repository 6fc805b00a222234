import type { ModelChoice } from './choices.ts'
import type { HistoryMode, Settings, SettingsPatch } from './settings.ts'

export interface SettingsView {
  /** The defaults, with the plugin row's config over them. */
  base: Settings
  overrides: SettingsPatch
  /** Our own persona, which an empty `persona` stands for. */
  defaultPersona: string
  /** The keys of the plugin row's config and of the saved settings that could not be used. */
  ignored: { key: string; from: 'config' | 'saved' }[]
  /** The allowed MCP servers whose marks could not be read at the last try. */
  unlistedServers?: { name: string; cause: string }[]
  /** State files that could not be used, and chats that could not be erased, each with its cause. */
  problems: string[]
  /** Why some chats or the saved settings could not be read yet. It is among the `problems` too. */
  unread?: string
}

export interface SessionView {
  /** By id; archived ones included. */
  assistants: Record<string, AssistantSummary>
  /** The main session is archived. */
  archived: boolean
}

export interface AssistantSummary {
  id: string
  createdAt: number
  title: string
  archived: boolean
  temporary: boolean
  answering: boolean
  needsApproval: boolean
  /** A command that it started still runs. */
  hasJobs?: boolean
  unread: boolean
  model?: ModelChoice
  history?: HistoryMode
  fullTools: boolean
  permission?: string
}

export interface ProgressView {
  /** `awaiting`: its turn has ended, and it will go on by itself. `died`: its last turn did not end well. */
  state: 'idle' | 'running' | 'waiting' | 'awaiting' | 'died' | 'unreadable'
  awaits?: 'subagent' | 'job' | 'reminder' | 'goal'
  /** The latest ones, oldest first. */
  subagents: SubagentRow[]
  /** Why the turn died, or the main session is unreadable. */
  problem?: string
  /** DSH's code for the error of which the turn died. */
  problemCode?: string
  /** The substance of the last reply, while the agent is idle. */
  conclusion?: string
  /** How many steps the main session has. */
  steps: number
  /** By step. `text` is cut from the front in large pieces: show its last `STRIP.thoughtChars`. */
  thoughts: Record<string, { step: number; text: string; live: boolean }>
  /** In no order: sort by `step`, then `index`. */
  calls: Record<string, CallRow & { step: number; index: number }>
}

export interface SubagentRow {
  /** Its place among the session's subagents, from 1. */
  number: number
  /** The main step that started it. */
  step: number
  title: string
  task: string
  /** `inherited`: it was working when this session was forked, and reports to the original. */
  state: 'running' | 'finished' | 'failed' | 'stopped' | 'inherited'
  /** Its own latest step, in a line. */
  latest?: string
  report?: string
}

export interface CallRow {
  name: string
  /** The arguments, in one short line. */
  summary: string
  state: 'running' | 'done' | 'failed'
  /** In the strip one short line; elsewhere the output, cut in the middle when it is very long. */
  output: string
}

export interface CallDetail extends CallRow {
  /** The exact command or path, or else the arguments as JSON. */
  input: string
  diffs?: Hunk[]
}

export interface Hunk {
  /** Each starts with `+`, `-` or a space. */
  lines: string[]
  /** The number of its first line, where that is known. */
  line?: number
  /** How many lines the diff has beyond those sent. */
  omitted?: number
  /** `lines` are the new text, and what it replaced is not known. */
  isOldTextUnknown?: boolean
}

export interface ChatView {
  /** The position of the first of `exchanges`, which is also how many are older. */
  first: number
  exchanges: Exchange[]
  /** Questions that wait for their turn. One that is also among `exchanges` waits for its Retry. */
  queue: { id: string; text: string }[]
  approvals: Approval[]
  jobs?: SideJob[]
  /** The chat's log is gone (new questions start a new one) or cannot be read. */
  problem?: { code: 'log-missing' | 'log-unreadable'; message: string }
}

/** A question and the latest attempt to answer it. */
export interface Exchange {
  id: string
  /** Absent when the assistant spoke unasked, as when another plugin woke it. */
  question?: { text: string; files: string[]; images: { attachmentId: string; name?: string }[] }
  steps: StepDetail[]
  state: 'answering' | 'done' | 'stopped' | 'failed'
  /** Why it failed or, while answering, why DSH is trying again. */
  failure?: Failure
  /** The model has not seen the question, so it can be withdrawn. */
  unsent?: boolean
  /** The provider refused it. Later requests leave it out, and it is the user's to change. */
  refused?: boolean
  /** The provider took it only without the chat's earlier messages, which the model no longer sees. */
  startsAfresh?: boolean
  endedAt?: number
  /** Over all steps. `input` includes `cached`. */
  tokens?: { input: number; cached: number; output: number }
  /** The main step that the answer was current to. Absent if the main session could not be read. */
  mainStep?: number
}

export interface StepDetail {
  reasoning: string
  text: string
  calls: CallDetail[]
  /** How many calls before those are left out. */
  earlierCalls?: number
}

/** `code` is the provider's or DSH's, or one of ours: `interrupted`, `max-tokens`, `blocked`, `empty`. */
export interface Failure {
  message: string
  code?: string
}

export interface Approval {
  id: string
  tool: string
  /** The exact command or path. */
  input: string
  /** DSH's words for why it asks. */
  reason?: string
  /** Why we ask. */
  concern?: Concern
  /** The wider sandbox that this one call would get, and the model's words for why. */
  escalation?: { sandbox: string; justification: string }
  /** What a write or an edit would change. */
  diffs?: Hunk[]
}

/** `conflict`: the main agent has edited the file in its current turn. `unknown`: we do not know the tool. */
export type Concern =
  | 'outside'
  | 'credentials'
  | 'conflict'
  | 'main-working'
  | 'edit'
  | 'program'
  | 'sandboxed-program'
  | 'detaches'
  | 'unknown'

/** A command that an assistant's answer left running. */
export interface SideJob {
  id: string
  command: string
  state: 'running' | 'done' | 'failed'
}

export interface Catalog {
  models: ModelOption[]
  /** What a new assistant uses when the user chooses nothing for it. */
  defaultModel?: ModelChoice
  /** Where the main session's next request goes. */
  mainProvider?: string
  permissions: { id: string; name: string; sandbox: string }[]
  /** What full tools take from the main session: a permission preset short of full access, or `custom`. */
  mainPermission?: string
  /** Absent if the host cannot store images. */
  imageLimits?: ImageLimits
}

/** What the host's store takes: of one image, and of one question's in `totalBytes` and `count`. */
export interface ImageLimits {
  bytes: number
  side: number
  pixels: number
  totalBytes: number
  count: number
}

export interface ModelOption {
  provider: string
  providerName: string
  model: string
  name: string
  efforts: { id: string; name: string }[]
  images: boolean
  contextTokens?: number
}

export interface FileCandidate {
  path: string
  kind: 'file' | 'directory'
}

/** What the host offers of what we use. Safe to paste into a bug report. */
export interface HostCheck {
  /** The releases of DSH and Node, and the platform. */
  runtime: string
  findings: Finding[]
}

export interface Finding {
  /** What is off unless the state is `found`. */
  feature:
    | 'panel'
    | 'reading'
    | 'answering'
    | 'models'
    | 'defaultModel'
    | 'fullTools'
    | 'images'
    | 'jobs'
    | 'archiveNotice'
    | 'neutralTitle'
    | 'erasing'
  service: string
  state: 'found' | 'missing' | 'failing' | 'unsupported'
  detail?: string
}
