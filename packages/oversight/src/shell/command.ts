import type { Allowance } from './allowance.ts'

/** One program that a command line runs, with what the line's grammar says about it. */
export interface Command {
  /** Without variables, wrappers such as `npx`, and the folder and extension of the program. */
  words: string[]
  /** The words, joined by spaces. */
  text: string
  /** What the shell itself has to find: the program, or its wrapper. */
  launcher: string
  /** Where it runs, after any `cd`, in the form of a call's `folder`. */
  folder: string
  /** If the line exits with 0, this ran and succeeded. */
  decidesExit: boolean
  /** The line can stop here with a failure, as at an `exit` or under `set -e`. */
  mayEndLine: boolean
  /** It is in a branch, a loop or after `||`, and so may not have run. */
  isConditional: boolean
  /** The commands that must succeed for this one to start. Theirs are listed on them. */
  needs: Command[]
  /** What its output is piped through. */
  filters: Command[]
  /** While parsing: if the piece of the line read so far succeeds, so has this. */
  ownsStatus: boolean
  /** The variable with a status that it prints or exits with, and the commands that succeeded if that is 0. */
  tells?: { variable: string; of: Command[] }
  /** It runs under `timeout`, which can end it without a word. */
  isTimed: boolean
  /** Where its two streams go, before any filter. */
  stdout: 'shown' | 'hidden'
  stderr: 'shown' | 'hidden' | 'merged'
}

/** What the commands of one shell process share. Variables are named in lower case, without the `$`. */
export interface Shell {
  folder: string
  /** The folders that `popd` returns to. */
  pushed: string[]
  /** The variables that hold plain text. */
  values: Map<string, string>
  /** The variables that hold a status, such as `?`, and whose it is. */
  statuses: Map<string, Command[]>
  pipefail?: boolean
  errexit?: boolean
  /** It may have left by an `exit`: only with a failure, or with any code. */
  mayHaveLeft?: 'failing' | 'anyhow'
}

export const newShell = (folder: string): Shell => ({ folder, pushed: [], values: new Map(), statuses: new Map() })

/** What a parser knows of the place that it is at. */
export interface Place extends Pick<Command, 'decidesExit' | 'isConditional' | 'needs' | 'stdout' | 'stderr'> {
  shell: Shell
  workspace: string | undefined
  depth: number
  allowance: Allowance
  /** Called where the line may do more than its commands' words say. */
  onDoubt?(kind?: 'background'): void
  /** It runs only after a failure that the line already accounts for, as in `|| exit 1`. */
  isGuard?: boolean
  /** Its status is being tested, so `set -e` overlooks it. */
  isTested?: boolean
}

export type Parser = (line: string, place: Place) => Command[]

/** Scripts nest no deeper than this, and text that does is no command that a person reads. */
export const MAX_DEPTH = 24
