import { oneLine, type Timeline, type Turn } from '@side-assistant/progress'
import type { Check, Evidence } from '@side-assistant/protocol'
import { checksOf } from './checks.ts'
import { jobEndings } from './job-results.ts'

const LINE_CHARS = 200
const KINDS = 3
/** Reading commands is the slow part, and a check from further back says nothing about the work as it stands. */
const STEPS_SEARCHED = 2000

/** Finding it walks the whole session, and nothing changes after a turn has ended. */
const known = new WeakMap<Turn, Evidence | undefined>()

/** What the log shows beside the claim of a turn that has ended. Undefined while one runs, or with nothing to show. */
export function evidenceOf(timeline: Timeline): Evidence | undefined {
  const turn = timeline.turns.at(-1)
  if (!turn?.outcome) return undefined
  if (!known.has(turn)) known.set(turn, findEvidence(timeline))
  return known.get(turn)
}

function findEvidence({ steps, turns, todos }: Timeline): Evidence | undefined {
  const endings = jobEndings(steps.slice(-STEPS_SEARCHED))
  const changed = new Set<string>()
  const checks = new Map<Check['kind'], Check>()
  const runLater = new Set<string>()
  const stillFailing: Evidence['stillFailing'] = []
  for (const step of steps.toReversed()) {
    const isRecent = step.number > steps.length - STEPS_SEARCHED
    const isLastTurn = step.turn === turns.length
    for (const call of step.calls.toReversed()) {
      for (const { path } of call.result?.diffs ?? []) changed.add(path)
      for (const run of isRecent && (isLastTurn || checks.size < KINDS)
        ? checksOf(call, endings.get(call)?.call)
        : []) {
        const command = oneLine(run.command, LINE_CHARS)
        if (!checks.has(run.kind))
          checks.set(run.kind, { ...run, command, step: step.number, changedSince: [...changed] })
        else if (isLastTurn && run.outcome === 'failed' && !isCovered(command, runLater)) {
          stillFailing.push({ command, step: step.number })
        }
        runLater.add(command)
      }
    }
  }
  const openTodos = todos
    .filter(({ status }) => status !== 'completed')
    .map(({ content }) => oneLine(content, LINE_CHARS))
  if (checks.size + changed.size + openTodos.length === 0) return undefined
  return { checks: [...checks.values()], stillFailing, changedFiles: changed.size, openTodos }
}

/** `pytest` covers `pytest a.py`; `npm run test:unit` does not cover `npm run test:e2e`. */
const isCovered = (command: string, others: Set<string>) => [...others].some((it) => `${command} `.startsWith(`${it} `))
