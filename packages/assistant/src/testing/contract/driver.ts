import type { Operation, ReplyOf, RequestInput, TopicKind, Views } from '@side-assistant/protocol'
import type { FileCall } from '../memory-agent.ts'

export type ScriptedReply =
  /** The text is streamed at once, and the reply ends when `until` has settled. */
  | { text: string; until?: Promise<void> }
  | { call: FileCall }
  /** The provider says that the API key is invalid. */
  | { error: 401 }

export interface SentRequest {
  /** All that the model reads. */
  text: string
  /** The chat's log went to the provider with it, which not every host does. */
  uploadsLog: boolean
  aborted: boolean
}

export interface MainSession {
  id: string
  workspace: string
  log(): Promise<unknown[]>
  /** The text of a file in its workspace. */
  read(path: string): string | undefined
}

export type Ending = 'killed' | 'shut down'

/** What the contract needs of a host with the assistants on it. */
export interface Driver {
  /** Rejects with the refusal's `code`. */
  post<Op extends Exclude<Operation, 'watch'>>(operation: Op, request: RequestInput<Op>): Promise<ReplyOf<Op>>
  /** Follows the changes that are announced until `holds` is true of the view. */
  viewWhen<Kind extends TopicKind>(
    topic: `${Kind}:${string}`,
    holds?: (view: Views[Kind]) => unknown,
  ): Promise<Views[Kind]>
  /** A session that has answered `prompt`, with `files` in its workspace. */
  startMain(prompt: string, files: Record<string, string>): Promise<MainSession>
  /** One reply for each of the assistant's next requests. Any other is answered with `Side answer.` */
  script(assistant: string, ...replies: ScriptedReply[]): void
  /** Oldest first, across restarts. */
  requests(assistant: string): SentRequest[]
  /** The names of all that is stored and has `text` in its name or content. */
  storedWith(text: string): string[]
  restart(ending: Ending): Promise<void>
}
