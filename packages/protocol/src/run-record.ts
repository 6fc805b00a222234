import type { Action, Alert, Check, Instruction, StepRange, Totals } from '@side-assistant/oversight'
import type { SubagentRow } from './views.ts'

/** The latest of a list that grows with a run, oldest first, and how many it has in all. */
export interface Latest<Row> {
  rows: Row[]
  total: number
}

export interface ChapterRow extends StepRange {
  /** The todo that it began, or else the agent's own words. Empty if it has neither. */
  title: string
  /** The start of what the user asked in it. */
  prompt?: string
  turns: number
  workedMs: number
  /** How many files edit tools changed in it. */
  files: number
}

/** One command line, with each check that it ran. */
export interface CheckRow extends Pick<Check, 'step' | 'command' | 'exitCode'> {
  results: Pick<Check, 'kind' | 'outcome' | 'folder'>[]
}

export interface JobRow {
  step: number
  command: string
  /** `unknown`: the log has no end for it, and the host does not run it for this session. */
  state: 'running' | 'passed' | 'failed' | 'stopped' | 'unknown'
}

/** What the log tells of some steps of a main session, with credentials masked. */
export interface RunRecord extends StepRange, Totals {
  turns: number
  startedAt?: number
  /** As it is now. */
  alert?: Alert
  outline: ChapterRow[]
  /** A long one is cut in the middle. `attached` counts its images and files. */
  instructions: Latest<Pick<Instruction, 'step' | 'kind' | 'text'> & { attached: number }>
  checks: Latest<CheckRow>
  /** What has not been made good since. */
  failures: Latest<{ step: number; command: string }>
  actions: Latest<Action>
  /** As they are now. `step` is the one that began it. */
  todos: Latest<{ text: string; status: 'pending' | 'in_progress' | 'completed'; step?: number }>
  subagents: Latest<SubagentRow>
  jobs: Latest<JobRow>
}
