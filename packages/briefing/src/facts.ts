import type { Running } from '@side-assistant/oversight'
import type { Subagent } from '@side-assistant/progress'

export interface SubagentFact extends Pick<Subagent, 'step' | 'title' | 'task' | 'report'> {
  /** Its place among the timeline's subagents, from 1. */
  number: number
  state: string
  /** Its own latest step. */
  latest?: string
}

export interface DiskFacts {
  files: { path: string; kind: string; from?: string }[]
  /** How far the list can be trusted, if not fully. */
  caveat?: string
}

/** What a host knows better than the log. Whatever is absent is taken from the log. */
export interface HostFacts {
  /** The time in milliseconds since 1970. Without it, nothing is said of how long ago anything was. */
  now?: number
  running?: Running
  /** The background jobs, a line each. */
  jobs?: string[]
  subagents?: SubagentFact[]
  /** What has changed on disk in the run, or in the time away if that is the subject. */
  disk?: DiskFacts
  /** What has changed since the last check of each kind, once a turn has ended. */
  checks?: { step: number; kind: string; changedSince: string[]; isComplete: boolean }[]
}
