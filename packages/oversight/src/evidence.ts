import { oneLine, type Timeline, type Turn } from '@side-assistant/progress'
import type { Check, Evidence } from '@side-assistant/protocol'
import { checksOf } from './checks.ts'

const LINE_CHARS = 200
const KINDS = 3

/** Finding it walks the whole session, and nothing changes after a turn has ended. */
const known = new WeakMap<Turn, Evidence | undefined>()

/** What the log shows beside the claim of a turn that has ended. Undefined while one runs, or with nothing to show. */
export function evidenceOf(timeline: Timeline): Evidence | undefined {
  const turn = timeline.turns.at(-1)
  if (!turn?.outcome) return undefined
  if (!known.has(turn)) known.set(turn, findEvidence(timeline))
  return known.get(turn)
}

function findEvidence({ steps, todos }: Timeline): Evidence | undefined {
  const changed = new Set<string>()
  const checks = new Map<Check['kind'], Check>()
  for (const step of steps.toReversed()) {
    for (const call of step.calls.toReversed()) {
      for (const { path } of call.result?.diffs ?? []) changed.add(path)
      for (const run of checks.size < KINDS ? checksOf(call) : []) {
        if (checks.has(run.kind)) continue
        const command = oneLine(run.command, LINE_CHARS)
        checks.set(run.kind, { ...run, command, step: step.number, changedSince: [...changed] })
      }
    }
  }
  const openTodos = todos
    .filter(({ status }) => status !== 'completed')
    .map(({ content }) => oneLine(content, LINE_CHARS))
  if (checks.size + changed.size + openTodos.length === 0) return undefined
  return { checks: [...checks.values()], changedFiles: changed.size, openTodos }
}
