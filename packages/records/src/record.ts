import type { Failure, FileDiff, Goal, ImageRef, ModelRoute, Todo, TurnOutcome, Usage } from './values.ts'

/** One fact about a session, the same whichever log format or live stream it came from. */
export type SessionRecord =
  | {
      kind: 'session'
      id: string
      format: number
      cwd?: string /** How many events a fork made by DSH 0.1 has from its parent. */
      inherited?: number
    }
  | { kind: 'directory'; cwd: string }
  | { kind: 'title'; title: string }
  | { kind: 'route'; route: ModelRoute }
  | { kind: 'turn-start'; time?: number }
  | { kind: 'turn-end'; outcome: TurnOutcome; error?: Failure; time?: number }
  | { kind: 'step-start'; time?: number }
  | { kind: 'step-end'; time?: number }
  | {
      kind: 'input'
      id?: string
      human: boolean
      source: string
      text: string
      parts: string[]
      images: ImageRef[]
      /** The names of the files that the user uploaded with it. */
      files?: string[]
      /** The session of the subagent that it is from or about. */
      sender?: string
      seq?: number
      time?: number
    }
  | { kind: 'delta'; channel: 'reasoning' | 'text'; text: string }
  /** What has been streamed in this step is void: an attempt begins, or was abandoned. */
  | { kind: 'attempt-reset' }
  /** The request failed. Any later delta of this step belongs to a new attempt. */
  | { kind: 'attempt-failed' }
  | { kind: 'retry'; attempt: number; failure: Failure }
  /** The model's whole reply, which supersedes its deltas. */
  | { kind: 'reply'; reasoning: string; text: string; interrupted: boolean; usage?: Usage }
  | { kind: 'call'; id: string; name: string; arguments: string; parentId?: string }
  | { kind: 'result'; callId: string; text: string; isError: boolean; diffs?: FileDiff[]; images?: ImageRef[] }
  /** A job has ended. On DSH 0.2 every command is one, in the foreground too. */
  | { kind: 'job-end'; id: string; callId?: string; status: string; detail?: string }
  /** A workflow's script has started a subagent, or seen it end. `key` names it in both. */
  | { kind: 'member-start'; key: string; session: string; label: string }
  | { kind: 'member-end'; key: string; outcome: string }
  /** What came before is the history of the session that this one was forked from. */
  | { kind: 'forked' }
  | { kind: 'plan-mode'; active: boolean }
  /** Files that the agent has handed to the user. */
  | { kind: 'delivery'; paths: string[] }
  | { kind: 'approval-asked'; id: string; toolName: string; callId?: string; reason: string }
  | { kind: 'approval-decided'; id: string }
  /** A change to one queue of messages that the model has not seen yet, as `Array.prototype.splice` makes it. */
  | {
      kind: 'inbox'
      queue: 'next-turn' | 'next-step'
      start: number
      removed: number
      added: { human: boolean; text: string }[]
      seq?: number
    }
  | { kind: 'todos'; todos: Todo[] }
  /** Without `goal`, the goal was cleared. */
  | { kind: 'goal'; goal?: Goal }
  /** Messages up to `throughSeq` may have left the model's sight. */
  | { kind: 'compaction'; throughSeq?: number }

export type RecordOf<Kind extends SessionRecord['kind']> = Extract<SessionRecord, { kind: Kind }>
