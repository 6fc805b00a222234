import type {
  FileCandidate,
  HostCheck,
  ImageLimits,
  ImageUpload,
  ModelChoice,
  ModelOption,
  SideJob,
} from '@side-assistant/protocol'
import type { SessionRecord } from '@side-assistant/records'
import type { Disk } from './disk.ts'
import type { Access, Permission, StoredImage } from './host-values.ts'

/** All that the assistants know of the program they run in. */
export interface Host {
  /**
   * Hands over a session's past records and then its new ones, each once and in order. It never wakes the session.
   * `fresh` says that it has no past, which spares a search for its log. `giveWay` is awaited before each slice of the past.
   */
  follow(
    session: string,
    onRecord: (record: SessionRecord) => void,
    fresh: boolean,
    giveWay: (spentMs: number) => Promise<void>,
  ): Following
  /** Whether an agent of any session, our own chats included, is using the host's thread. */
  isAnyAgentAtWork(): boolean
  /** Its agent is loaded in this host and is in no turn, whatever its log says. */
  isIdle(session: string): boolean
  onIdle(listener: (session: string) => void): () => void
  /** The main sessions whose agents are in a turn in this host: no subagent's, and none of our chats. */
  workingSessions(): string[]
  /** Calls back when a session joins those. */
  onWork(listener: (session: string) => void): () => void
  /** The session's background jobs, a line each. */
  jobs(session: string): string[]
  isJobRunning(session: string, job: string): boolean
  /** Their sessions. */
  runningSubagents(session: string): string[]
  /** Those that fire once and are still to come. Undefined if the host cannot tell. */
  reminders(session: string): Promise<{ id: string; dueAt: number; prompt: string }[] | undefined>
  /** Calls back when `reminders` may have changed. */
  onReminderChange(listener: () => void): () => void
  /** No job or subagent from before this time still runs. */
  startedAt: number
  isArchived(session: string): boolean
  /** Calls back when `isArchived` may have changed. */
  onArchiveChange(listener: () => void): () => void
  /** The session's preset and permissions as they are now. */
  accessOf(session: string): Promise<Access>
  permissions(): (Permission & { name: string })[]
  models(): Promise<ModelOption[]>
  /** Rejects if the host does not know the model. */
  describeModel(model: ModelChoice): Promise<Pick<ModelOption, 'efforts' | 'images'> & { contextTokens?: number }>
  /** True if its provider lists models, and not this one. */
  isUnlisted(model: ModelChoice): Promise<boolean>
  /** The model that a new session would start on. */
  defaultModel(): ModelChoice | undefined
  /** The model that the session will use next, given the one in its log. */
  nextModel(session: string, lastUsed: ModelChoice | undefined): Promise<ModelChoice | undefined>
  findFiles(cwd: string, query: string): Promise<FileCandidate[]>
  /** From `workspace` and with forward slashes, if `path` names a file in it. `path` is absolute, or relative to `cwd`. */
  existingFile(workspace: string, cwd: string, path: string): Promise<string | undefined>
  /** One spelling for all the paths that name the same file. `path` is absolute, or relative to `cwd`. */
  realPath(cwd: string, path: string): string
  disk: Disk
  images: ImageStore
  /** The sessions that it has started as subagents, running or not. */
  subagentSessions(session: string): Promise<{ id: string; createdAt: number }[]>
  /** Starts the assistant's agent, on its log if it has one. */
  openAgent(spec: AgentSpec): Promise<SideAgent>
  /** Starts an ordinary, listed session from a chat, and gives its id. It calls no model. */
  startSession(spec: SessionSpec): Promise<string>
  /** Every assistant that has a log, whether or not our own state lists it. */
  listChats(): Promise<{ id: string; session: string; createdAt: number; cwd?: string }[]>
  /** Removes all that the host stores about an assistant whose agent is closed. Safe to repeat. */
  eraseChat(id: string, cwd: string | undefined): Promise<void>
  /** Removes what the host has cached of an assistant whose log is gone. */
  eraseCached(id: string): Promise<void>
  hasSession(session: string): Promise<boolean>
  store: Store
  claims: Claims
  /** What the host offers of what we use. It holds no conversation text and no secret. */
  check(): Promise<HostCheck>
  warn(message: string): void
}

export interface Following {
  /** Settles once the past is handed over: false if the session has no log yet, rejected if it cannot be read. */
  caughtUp: Promise<boolean>
  /** Whether the log has changed without our being told, as when another host runs the session. */
  isStale(): Promise<boolean>
  stop(): void
}

export interface ImageStore {
  limits(): ImageLimits | undefined
  save(images: ImageUpload[]): Promise<StoredImage[]>
  /** As base64. */
  read(image: StoredImage): Promise<string>
  /** The ids of all that are in a chat's log. */
  inChat(id: string): Promise<string[]>
  /** Removes those that no log has and that are not `queued`. Rejects if it had to keep one out of doubt. */
  erase(ids: string[], queued: () => Promise<string[]>): Promise<void>
}

/** Named JSON documents. A write is atomic, and on disk when it resolves. */
export interface Store {
  names(): Promise<string[]>
  /** Rejects with a `SyntaxError` if, and only if, it was read and is not JSON. */
  read(name: string): Promise<unknown>
  write(name: string, value: unknown): Promise<void>
  remove(name: string): Promise<void>
  /** Calls back when a document has gone, whoever removed it. Not every disk can tell. */
  onRemove(listener: (name: string) => void): () => void
}

/** Two hosts can share a home, and a log that both wrote to would no longer open. An assistant belongs to one at a time. */
export interface Claims {
  /** True if this host did not hold it before. Refuses an assistant that another running host holds. */
  take(id: string): Promise<boolean>
  holds(id: string): boolean
  release(id: string): Promise<void>
  /** Releases all. */
  close(): Promise<void>
}

export interface AgentSpec {
  id: string
  /** The main session. */
  session: string
  /** The folder that its sandbox allows: the one in which the main session began. */
  workspace: string | undefined
  /** Its log is to stay on this machine. */
  temporary: boolean
  /** The caller knows that there is no log to resume. */
  fresh: boolean
  /** Its log has a title already. */
  isTitled: boolean
  model: ModelChoice
  persona: string
  /** Absent for a read-only assistant. */
  fullTools?: { preset?: string }
  denyTools: string[]
  /** Patterns for the MCP servers whose tools it may use, if they are marked read-only. */
  mcpServers: string[]
  /** Called when one of them has been asked for its marks, with the cause if that failed. */
  onMcpListing(server: string, failure?: string): void
  ownTools: OwnTool[]
  /** Called before every step. Its text goes to the model, unseen by the user, ahead of the step's messages. */
  brief(hasQuestion: boolean): Promise<string | undefined>
  /** Called before every step, ahead of `brief`: whether the chat so far is to be compacted first. */
  isCrowded(): boolean
  /**
   * Called when a request has failed. `hostRetries` lets the host wait or compact, and tells whether it would try again.
   * Unless this gives undefined the request is sent again, with `text` after all that it has.
   */
  recover(code: string | undefined, hostRetries: () => Promise<boolean>): Promise<{ text?: string } | undefined>
  /** Called before each request. */
  leftOut(): LeftOut
  /** Of the model that is answering. */
  takesImages(): boolean
  /** Called before each tool runs. `free` says that the user did not have to be asked. */
  permit(use: ToolUse, signal?: AbortSignal): Promise<'free' | 'approved' | 'rejected'>
  /** Puts the host's own request for approval to the user. */
  approve(request: { tool: string; reason?: string; use?: ToolUse }, signal?: AbortSignal): Promise<boolean>
  /** Called when `SideAgent.jobs` may have changed. `hasEnded` says that one has come to its own end. */
  onJobChange(hasEnded: boolean): void
}

export interface SessionSpec {
  chat: string
  /** The main session, beside which it is listed. */
  session: string
  title: string
  model: ModelChoice
  takesImages: boolean
  leftOut: LeftOut
  /** For the model, after the chat's messages. */
  note: string
}

/** What of a chat's log is kept from its model. */
export interface LeftOut {
  /** The ids of user messages. */
  messages: Set<string>
  /** The ids of user messages. A note stands in for each tool result that directly precedes one. */
  resultsBefore: Set<string>
  /** The id of the user message ahead of which no reply or result is sent. */
  repliesBefore?: string
}

export interface ToolUse {
  name: string
  /** JSON text. */
  arguments: string
  cwd: string
  /** It is the host's own tool or ours, so its name says what it does, or an allowed server marks it read-only. */
  isKnown: boolean
  /** The host keeps it from writing files that the permission does not allow. */
  isSandboxed: boolean
  /** The wider sandbox that it asks for. */
  escalation?: { sandbox: string; justification: string }
  /** What it reads, searches or edits. */
  files: UsedFile[]
  /** Whether a command that names these paths, from the workspace, names a credential file that exists. */
  namesCredentials(paths: string[]): Promise<boolean>
}

export interface UsedFile {
  /** As the call names it. */
  path: string
  /** Absolute, with every link followed. */
  real: string
  /** A spill is long output that the host put in a file: for this assistant or its main session, or for any session. */
  place: 'workspace' | 'own-spill' | 'spill' | 'outside'
  isCredential: boolean
  /** Empty if there is no such file, and undefined if it is too large or not text. */
  text(): Promise<string | undefined>
}

export interface OwnTool {
  name: string
  description: string
  /** JSON Schema. */
  parameters: object
  run(input: unknown): Promise<ToolReply>
}

export interface ToolReply {
  text: string
  images: StoredImage[]
}

export interface Message {
  id: string
  /** False for our own words, which are logged under `SOURCE`. */
  human: boolean
  parts: string[]
  images: StoredImage[]
}

export interface SideAgent {
  /** Runs one turn. Resolves, however the turn ended, once it is on disk. */
  run(message: Message, using: { model: ModelChoice; permission?: Permission; cwd?: string }): Promise<void>
  /** Ends the turn and every job. */
  stop(): void
  /** What its answers have left running, and what of that has ended since the last question. */
  jobs(): SideJob[]
  endJob(id: string): void
  /** It has a shell in which anything may still run, and which only closing ends. */
  hasOpenShell(): boolean
  /** Whether `run` failed because the log has vanished. */
  hasLostLog(): Promise<boolean>
  /** It is in a turn, or has background jobs or unsaved events, which closing would end. */
  isBusy(): boolean
  close(): Promise<void>
}

/** The `Input.source` of the messages that we send ourselves. */
export const SOURCE = 'side-assistant'
