import type { Call, Outcome, Timeline } from '@side-assistant/progress'
import type { CheckKind } from './checks/runners.ts'
import { Scripts } from './checks/scripts.ts'
import { Failures } from './failures.ts'
import { type Reading, readShellCall, type Surroundings } from './reading.ts'
import { isActive } from './shell/roles.ts'
import { Stalls } from './stalls.ts'
import { addStep, type Totals } from './totals.ts'

/** A shell call that checked or did something, and its place among the timeline's outcomes when it started. */
export interface Entry extends Pick<Reading, 'step' | 'call' | 'checks' | 'actions'> {
  place: number
}

/** All that has been derived from one timeline. It reads only what is new since it last looked. */
export class Ledger {
  readonly entries = new Map<Call, Entry>()
  readonly latest = new Map<CheckKind, Entry>()
  /** The place of each file's last edit, oldest first. */
  readonly edited = new Map<string, number>()
  /** The place of the last call that can have changed a file without the log saying so. */
  lastUnseenWrite = -1
  readonly failures = new Failures()
  readonly stalls = new Stalls()
  totals: Totals = { uncountedSteps: 0 }
  /** Of all entries. */
  readonly counts = { checks: 0, actions: 0 }
  readonly #surroundings: Surroundings = { loudScopes: new Set(), scripts: new Scripts(), jobOutputs: new WeakMap() }
  readonly #slowCalls = new WeakSet<Call>()
  #outcomes = 0
  #steps = 0

  advance(timeline: Timeline): this {
    const { outcomes, steps } = timeline
    for (let next = outcomes[this.#outcomes]; next; next = outcomes[++this.#outcomes]) {
      if (next.call.kind === 'shell') this.#noteShell(next, timeline)
      else this.#noteTool(next, timeline)
    }
    for (let step = steps[this.#steps]; step?.done; step = steps[++this.#steps]) {
      this.stalls.noteStep(step, (call) => this.#slowCalls.has(call))
      this.totals = addStep(this.totals, step)
    }
    return this
  }

  #noteTool(outcome: Outcome, { jobs, workspace }: Timeline): void {
    const { call } = outcome
    this.#surroundings.scripts.noteTool(call, workspace)
    for (const { path } of call.result?.diffs ?? []) {
      this.edited.delete(path)
      this.edited.set(path, this.#outcomes)
    }
    if (call.kind === 'subagent' || (call.kind === 'other' && !HARMLESS.test(call.name)))
      this.lastUnseenWrite = this.#outcomes
    this.failures.noteTool(outcome)
    this.stalls.noteTool(
      outcome,
      call.isEmptyPoll ? jobs.findLast(({ id, step }) => id === call.job && step <= outcome.step)?.call : undefined,
    )
  }

  #noteShell(outcome: Outcome, { workspace }: Timeline): void {
    const { call, step } = outcome
    const reading = readShellCall(outcome, workspace, this.#surroundings)
    const { checks, actions, commands } = reading
    const earlier = this.entries.get(call)
    const place = earlier?.place ?? this.#outcomes
    this.counts.checks += checks.length - (earlier?.checks.length ?? 0)
    this.counts.actions += actions.length - (earlier?.actions.length ?? 0)
    const entry = { step, call, checks, actions, place }
    if (checks.length + actions.length > 0 || earlier) this.entries.set(call, entry)
    for (const { kind } of checks) if ((this.latest.get(kind)?.place ?? -1) <= place) this.latest.set(kind, entry)

    const active = commands.filter(isActive)
    const writing = commands.findLast((command) => isActive(command) || command.stdout === 'hidden')
    // What a line does up to its own check is not since that check.
    if (checks.some(({ run }) => run.command === writing)) this.lastUnseenWrite = Math.max(this.lastUnseenWrite, place)
    else if (writing || (commands.length === 0 && outcome.state !== 'rejected'))
      this.lastUnseenWrite = this.#outcomes + 1
    const isSlow =
      active.some(({ words }) => !/^(?:git|gh)$/.test(words[0] ?? '')) ||
      commands.some(({ text }) => /^(?:start-)?sleep/.test(text))
    if (isSlow) this.#slowCalls.add(call)
    this.failures.noteShell(outcome, reading)
    this.stalls.noteShell(outcome, reading)
  }
}

/** DSH's tools that change no file. */
const HARMLESS = /^(?:todo_write|skill|present|working_directory|run_code|\w+_goal|schedule_\w+|list_agents)$/

const ledgers = new WeakMap<Timeline, Ledger>()

export function ledgerOf(timeline: Timeline): Ledger {
  const ledger = ledgers.get(timeline) ?? new Ledger()
  ledgers.set(timeline, ledger)
  return ledger.advance(timeline)
}
