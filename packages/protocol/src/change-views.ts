import type { Evidence, LatestCheck, StepRange } from '@side-assistant/oversight'
import type { Hunk } from './views.ts'

export type { StepRange }

/** Where a range of changes starts: with the run, with its last turn, or after a step. Only a `StepRange` ends before now. */
export type Since = 'run' | 'turn' | number | StepRange

/** `written`: new or modified, which is not known. */
export type FileKind = 'added' | 'modified' | 'deleted' | 'moved' | 'written'

/** Why a file has no net diff. `filtered`: git stores it through a filter, such as LFS, which is never run. */
export type NoDiff = 'permissions' | 'binary' | 'large' | 'filtered' | 'not-kept'

/** What the disk was compared with. */
export interface Baseline {
  /**
   * `snapshot` is exact. The others go by file times, and take earlier text from an `earlier` snapshot, from the `commit`
   * of that time, or from nowhere (`times`). With `log` the disk could not be read, and only edit tools are seen.
   */
  against: 'snapshot' | 'earlier' | 'commit' | 'times' | 'log'
  commit?: string
  /** Work may have gone on in a submodule, a nested repository, a folder outside the workspace or through a link to one. */
  hasUnseenFolders: boolean
  /** A file that is not listed may have other permissions: git keeps only whether it is executable. */
  mayDifferInMode?: boolean
}

export interface ChangedFileRow {
  path: string
  kind: FileKind
  /** Where it was moved from. */
  from?: string
  /** The steps in which an edit tool changed it. */
  steps: number[]
  /** How many more came before those. */
  earlierSteps?: number
}

export interface Changes extends Baseline {
  files: ChangedFileRow[]
  /** How many are left out. */
  moreFiles?: number
}

export interface FileChange {
  /** The net diff. */
  hunks: Hunk[]
  noDiff?: NoDiff
  /** In its place, each step's edits, oldest first. */
  edits: { step: number; hunks: Hunk[] }[]
  /** How many steps' edits before those are left out. */
  earlierEdits?: number
}

export interface ProvenCheck extends Omit<LatestCheck, 'mayHaveChangedMore'> {
  /** `changedSince` has every changed file of the workspace that is not ignored. */
  isComplete: boolean
  /** How many of them it leaves out all the same, since they are many. */
  moreChanged?: number
}

/** The evidence of a turn that has ended, with changed files as the disk has them. */
export interface CheckedWork extends Omit<Evidence, 'checks'> {
  checks: ProvenCheck[]
  baseline: Baseline
}
