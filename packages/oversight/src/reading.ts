import type { Call, Outcome } from '@side-assistant/progress'
import stripAnsi from 'strip-ansi'
import { attemptsOf, noteWords, outcomeOfAttempt } from './actions/read.ts'
import type { ActionKind } from './actions/table.ts'
import type { CheckKind } from './checks/runners.ts'
import { type Run, runsOf } from './checks/runs.ts'
import type { Projects } from './checks/scripts.ts'
import { NPM_LAST_WORDS } from './checks/silence.ts'
import { type CheckOutcome, judge } from './checks/verdicts.ts'
import { type Voice, voicesIn } from './checks/voices.ts'
import type { Command } from './shell/command.ts'
import { commandsOf } from './shell/commands-of.ts'
import { UNPARSED } from './shell/complaints.ts'
import { Statuses } from './shell/statuses.ts'

export interface Check {
  /** The step that started it. */
  step: number
  kind: CheckKind
  /** `unknown`: it still runs, was stopped, ran nothing, or neither its exit code nor its summary can be seen. */
  outcome: CheckOutcome
  /** The whole command line. */
  command: string
  /** Relative to the workspace, which is `.`, or else absolute. */
  folder: string
  /** The whole line's, which need not be the check's. */
  exitCode?: number
}

export interface Action {
  step: number
  kind: ActionKind
  /** Whether it worked. Undefined if that is not known. */
  ok: boolean | undefined
  /** The command alone, without the rest of its line. */
  command: string
}

/** All that the record takes from one shell call. */
export interface Reading {
  step: number
  call: Call
  commands: Command[]
  output: string
  voices: Voice[]
  /** The command that the line failed in, if that is known. */
  culprit?: Command
  /** The commands that the exit code speaks for, less those that are known to have worked. */
  suspects: Command[]
  checks: (Check & { run: Run })[]
  actions: Action[]
}

/** Summaries are at the end, first errors at the start, and no line of either is longer than this. */
const EDGE_CHARS = 16_000
const LINE_CHARS = 1000
/** Each is held against the output and against the others. Of a line with more, no outcome is known. */
const MOST_JUDGED = 20
const MOST_ATTEMPTS = 100
const WINDOWS_POWERSHELL_ERROR = '+ FullyQualifiedErrorId'
/** Windows PowerShell puts the program's name before the first line of a merged stderr. */
const PROGRAM_PREFIX = /^[\w.]+ : (?=(?:.*\n){1,9}.*NativeCommandError)/gm

const edgesOf = (raw: string) =>
  raw.length > 2 * EDGE_CHARS ? `${raw.slice(0, EDGE_CHARS)}\n${raw.slice(-EDGE_CHARS)}` : raw

/** A job's output is put together from what each read of it has added, since all of it grows without bound. */
function printedBy({ call, output = '', added }: Outcome, { jobOutputs }: Surroundings): string {
  const earlier = jobOutputs.get(call)
  const printed = edgesOf(added === undefined ? output : [earlier, added].filter(Boolean).join('\n'))
  if (call.job) jobOutputs.set(call, printed)
  return printed
}

function plainOutput(printed: string): string {
  return stripAnsi(printed)
    .split(/\r?\n|\r/)
    .map((line) => line.slice(0, LINE_CHARS).trimEnd())
    .join('\n')
    .replace(PROGRAM_PREFIX, '')
}

/** What earlier calls of a session have shown of its machine. Reading a call adds to it. */
export interface Surroundings extends Projects {
  hasWindowsPowerShell?: boolean
  jobOutputs: WeakMap<Call, string>
}

export function readShellCall(outcome: Outcome, workspace: string | undefined, surroundings: Surroundings): Reading {
  const { call, step, state, exitCode } = outcome
  const { loudScopes, scripts } = surroundings
  const printed = printedBy(outcome, surroundings)
  if (call.name === 'pwsh') surroundings.hasWindowsPowerShell ||= printed.includes(WINDOWS_POWERSHELL_ERROR)
  const shell = call.name !== 'pwsh' ? 'bash' : surroundings.hasWindowsPowerShell ? 'windows-powershell' : 'pwsh'
  const commands = state === 'rejected' ? [] : (commandsOf(call, workspace) ?? [])
  const runs = commands.flatMap(runsOf)
  const attempts = attemptsOf(commands)
  const matters = runs.length + attempts.length > 0 || state === 'failed' || state === 'stopped'
  const output = matters ? plainOutput(printed) : ''
  scripts.noteShell(commands, runs, matters ? output : printed, workspace)
  if (!matters) return { step, call, commands, output, voices: [], suspects: [], checks: [], actions: [] }

  const checkOf = ([run, outcome]: [Run, CheckOutcome]) => {
    return { step, kind: run.kind, outcome, command: call.command ?? '', folder: run.command.folder, exitCode, run }
  }
  if (UNPARSED.test(output)) {
    const checks = runs.map((run) => checkOf([run, 'failed']))
    return { step, call, commands, output, voices: [], suspects: [], checks, actions: [] }
  }

  if (runs.length > MOST_JUDGED || attempts.length > MOST_ATTEMPTS) {
    const checks = runs.slice(-MOST_JUDGED).map((run) => checkOf([run, 'unknown']))
    const actions = attempts.map(({ row, command }) => ({ step, kind: row.kind, ok: undefined, command: command.text }))
    return { step, call, commands, output, voices: [], suspects: [], checks, actions }
  }
  const line = { commands, output, exitCode }
  const statuses = new Statuses(line)
  noteWords(attempts, line, statuses)
  const voices = runs.length > 0 ? voicesIn(output) : []
  const outcomes = judge({ runs, line, statuses, voices, projects: surroundings, shell })
  const isNpmLoud = output.includes(NPM_LAST_WORDS) && runs.length === 1 && !/--workspaces|-ws/.test(output)
  if (isNpmLoud && runs[0]) loudScopes.add(runs[0].scope)
  const checks = outcomes.map(checkOf)
  const actions = attempts.flatMap((attempt): Action | [] => {
    const ok = outcomeOfAttempt(attempt, line, statuses)
    return ok === 'unreached' ? [] : { step, kind: attempt.row.kind, ok, command: attempt.command.text }
  })
  const culprit = commands.find((command) => statuses.of(command) === 'failed')
  const passed = new Set(outcomes.flatMap(([run, outcome]) => (outcome === 'passed' ? run.command : [])))
  const suspects = commands.filter((it) => it.decidesExit && !passed.has(it) && statuses.of(it) !== 'passed')
  return { step, call, commands, output, voices, suspects, culprit, checks, actions }
}
