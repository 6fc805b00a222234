/** One program that a command line runs, with what the line's grammar says about it. */
export interface Command {
  /** Without variables, wrappers such as `npx`, and the folder and extension of the program. */
  words: string[]
  /** The words, joined by spaces. */
  text: string
  /** Where it runs, after any `cd`, in the form of a call's `folder`. */
  folder: string
  /** If the line exits with 0, this ran and succeeded. */
  decidesExit: boolean
  /** It is in a branch, a loop or after `||`, and so may not have run. */
  isConditional: boolean
  /** The commands that must succeed for this one to start. Theirs are listed on them. */
  needs: Command[]
  /** What its output is piped through. */
  filters: Command[]
  /** Its status is that of its pipeline: what `$?` and `&&` see next. */
  ownsStatus: boolean
  /** It runs under `timeout`, which can end it without a word. */
  isTimed: boolean
  /** Where its two streams go, before any filter. */
  stdout: 'shown' | 'hidden'
  stderr: 'shown' | 'hidden' | 'merged'
}

/** What a parser knows of the place that it is at. */
export interface Place extends Pick<Command, 'decidesExit' | 'isConditional' | 'needs' | 'stdout' | 'stderr'> {
  /** Shared by the commands of one shell process. */
  shell: { folder: string; pipefail?: boolean; errexit?: boolean }
  workspace: string | undefined
  depth: number
}

export type Parser = (line: string, place: Place) => Command[]

/** Scripts nest no deeper than this, and text that does is no command that a person reads. */
export const MAX_DEPTH = 24
