export type TurnOutcome = 'completed' | 'aborted' | 'blocked' | 'error' | 'max-tokens' | 'interrupted' | 'forked'

export interface Failure {
  message: string
  code?: string
}

export interface ModelRoute {
  provider: string
  model: string
  reasoningEffort?: string
}

export interface Usage {
  /** Excludes the tokens read from the cache. */
  inputTokens: number
  cacheReadTokens: number
  outputTokens: number
}

export interface Todo {
  content: string
  status: 'pending' | 'in_progress' | 'completed'
}

export interface Goal {
  objective: string
  phase: string
}

/** What DSH's attachment store needs to give an image back. */
export interface ImageRef {
  attachmentId: string
  mediaType: string
  name?: string
  bytes?: number
  width?: number
  height?: number
}

/** One hunk of a change. `oldText` is null for a new file. */
export interface FileDiff {
  path: string
  oldText: string | null
  newText: string
  /** The file was replaced, and the log does not hold what it had. `oldText` is then empty. */
  isOldTextUnknown?: boolean
}
