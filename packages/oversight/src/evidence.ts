import { oneLine, type Timeline } from '@side-assistant/progress'
import { type Entry, type Ledger, ledgerOf } from './ledger.ts'
import type { Check } from './reading.ts'

const LINE_CHARS = 200
const MOST_FAILING = 100
const WORST_FIRST = ['failed', 'unknown', 'passed']

export interface LatestCheck extends Check {
  /** The files that edit tools have changed since it started, newest first. */
  changedSince: string[]
  /** A command, a subagent or a tool has run since that may have changed others. */
  mayHaveChangedMore: boolean
}

/** What the log shows about the state of the work. */
export interface Evidence {
  /** The last run of each kind, newest first. */
  checks: LatestCheck[]
  /** Other checks that failed and have not passed since: the newest 100, newest first. */
  stillFailing: Pick<Check, 'command' | 'step'>[]
  /** How many files edit tools have changed in all. */
  changedFiles: number
  openTodos: string[]
}

function latestCheck(ledger: Ledger, kind: Check['kind'], { checks, place }: Entry, isBusy: boolean): LatestCheck | [] {
  const [worst] = checks
    .filter((check) => check.kind === kind)
    .sort((a, b) => WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome))
  if (!worst) return []
  const { run: _, ...check } = worst
  const changedSince = [...ledger.edited].flatMap(([path, at]) => (at > place ? path : [])).reverse()
  const mayHaveChangedMore = isBusy || ledger.lastUnseenWrite > place
  return { ...check, command: oneLine(check.command, LINE_CHARS), changedSince, mayHaveChangedMore }
}

/** What stands beside the claim of a turn that has ended. Undefined while one runs, or with nothing to show. */
export function evidenceOf(timeline: Timeline): Evidence | undefined {
  if (!timeline.turns.at(-1)?.outcome) return undefined
  const ledger = ledgerOf(timeline)
  const latest = [...ledger.latest].sort(([, a], [, b]) => b.place - a.place)
  // These can write at any time, and the log does not say when.
  const isBusy =
    timeline.subagents.some(({ id }) => id !== undefined) || timeline.jobs.some(({ call }) => call.state === 'running')
  const checks = latest.flatMap(([kind, entry]) => latestCheck(ledger, kind, entry, isBusy))
  const stillFailing = ledger.failures
    .open(timeline.steps.length)
    .filter(({ kind, call }) => kind === 'check' && !latest.some(([, entry]) => entry.call === call))
    .slice(-MOST_FAILING)
    .map(({ call, step }) => ({ command: oneLine(call.command ?? '', LINE_CHARS), step }))
    .reverse()
  const openTodos = timeline.todos
    .filter(({ status }) => status !== 'completed')
    .map(({ content }) => oneLine(content, LINE_CHARS))
  if (checks.length + ledger.edited.size + openTodos.length === 0) return undefined
  return { checks, stillFailing, changedFiles: ledger.edited.size, openTodos }
}
