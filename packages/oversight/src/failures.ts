import type { Call, Outcome } from '@side-assistant/progress'
import { Coverage, covers, type Extent } from './checks/coverage.ts'
import type { Reading } from './reading.ts'
import type { Command } from './shell/command.ts'
import { isActive, isProbe, subjectOf } from './shell/roles.ts'

export interface Failure {
  /** The step that made the call. */
  step: number
  /** The step in which it came to light, which is later for a command in the background. */
  at: number
  call: Call
  /** What failed: a check, an action, another command, an edit or another tool. */
  kind: 'check' | 'action' | 'command' | 'edit' | 'tool'
  /** The step that made it good. */
  fixedAt?: number
}

interface Entry {
  failure: Failure
  failed?: Extent
}

/** An agent that has worked on for this long without going back to a tool has found another way. */
const LAPSE_STEPS = 20
/** A success is held against the newest failures until it has left this many standing. */
const MOST_STANDING = 200
const FILE_NAME = /(?<![\w.-])[\w.-]{1,100}\.\w{1,10}/g

const isWork = (command: Command) => isActive(command) && !isProbe(command)

/** An agent silences the errors of removing what may not be there. */
const isTidyingUp = (kind: string, culprit: Command | undefined) =>
  (kind === 'delete' || kind === 'kill') && culprit?.stderr === 'hidden'

/** What has failed, and which of it still stands. */
export class Failures {
  /** Every failure, in the order in which they came to light. */
  readonly all: Failure[] = []
  /** By what could make them good, and then by what would repeat them. */
  readonly #open = new Map<string, Map<string, Entry>>()

  readonly #coverage = new Coverage()

  open(steps: number): Failure[] {
    const stands = ({ kind, at }: Failure) => kind !== 'tool' || steps - at <= LAPSE_STEPS
    const failures = [...this.#open.values()].flatMap((entries) => [...entries.values()].map(({ failure }) => failure))
    return [...new Map(failures.filter(stands).map((failure) => [failure.call, failure])).values()].sort(
      (a, b) => a.step - b.step,
    )
  }

  #add({ call, step, at }: Outcome, kind: Failure['kind'], group: string, key = '', failed?: Extent): void {
    const entries = this.#open.get(group) ?? new Map<string, Entry>()
    if (entries.get(key)?.failure.call === call) return
    const failure = { step, at, call, kind }
    this.all.push(failure)
    this.#open.set(group, entries.set(key, { failure, failed }))
  }

  #close({ step }: Outcome, group: string, isMadeGood: (entry: Entry) => boolean = () => true): void {
    const entries = this.#open.get(group)
    let standing = 0
    for (const key of [...(entries?.keys() ?? [])].reverse()) {
      const entry = entries?.get(key)
      if (entry && entry.failure.step <= step && isMadeGood(entry)) {
        entry.failure.fixedAt = step
        entries?.delete(key)
      } else if (++standing >= MOST_STANDING) break
    }
    if (entries?.size === 0) this.#open.delete(group)
  }

  /** A failed read or search is an answer, and leaves nothing undone. */
  noteTool(outcome: Outcome): void {
    const { kind, name, state, paths } = outcome.call
    const groups =
      kind === 'edit' ? paths.map((path) => `file ${path.split('/').at(-1)}`) : kind === 'other' ? [`tool ${name}`] : []
    for (const [index, group] of groups.entries()) {
      const path = paths[index] ?? ''
      if (state === 'passed')
        this.#close(outcome, group, ({ failure }) => kind !== 'edit' || failure.call.paths.includes(path))
      else if (state === 'failed') this.#add(outcome, kind === 'edit' ? 'edit' : 'tool', group, path)
    }
  }

  noteShell(outcome: Outcome, { checks, actions, commands, output, voices, suspects, culprit }: Reading): void {
    for (const { run, outcome: result } of checks) {
      const group = `check ${run.scope}`
      const extent = this.#coverage.of(run, output, voices, checks.length === 1)
      if (result === 'failed') {
        // What could not even start has mostly been run in the wrong folder.
        this.#add(
          outcome,
          'check',
          extent.hasStarted ? group : `start ${run.name}`,
          [run.name, ...run.targets].join(' '),
          extent,
        )
      } else if (result === 'passed') {
        this.#close(outcome, group, ({ failed }) => failed !== undefined && covers(extent, failed))
        this.#close(outcome, `start ${run.name}`)
      }
    }
    for (const { kind, ok, command } of actions) {
      const group = /^(?:commit|push)$/.test(kind) ? kind : `${kind} ${command.split(' ', 2).join(' ')}`
      if (ok) this.#close(outcome, group)
      else if (ok === false && !isTidyingUp(kind, culprit)) this.#add(outcome, 'action', group)
    }
    const work = commands.filter(isWork)
    if (outcome.state === 'passed') {
      for (const command of work) if (command.decidesExit) this.#close(outcome, `command ${subjectOf(command)}`)
      // An edit that would not apply is often made with `sed` or a script instead.
      for (const name of (commands.some(isActive) && outcome.call.command?.match(FILE_NAME)) || [])
        this.#close(outcome, `file ${name}`)
    }
    const isExplained = checks.some((check) => check.outcome === 'failed') || actions.some(({ ok }) => ok === false)
    const blamed = culprit ?? suspects.findLast(isWork)
    if (outcome.state === 'failed' && !isExplained && blamed && isWork(blamed))
      this.#add(outcome, 'command', `command ${subjectOf(blamed)}`)
  }
}
