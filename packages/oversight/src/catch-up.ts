import { changedFiles, oneLine, type Timeline } from '@side-assistant/progress'
import { ledgerOf } from './ledger.ts'
import type { Action } from './reading.ts'
import { actionsOf } from './record.ts'

const LINE_CHARS = 200

/** What has happened in some steps. */
export interface CatchUp {
  steps: number
  /** By edit tools. */
  changedFiles: string[]
  /** Newest first, each command once. `fixed`: a later run has made it good. */
  failedCommands: { step: number; command: string; exitCode?: number; fixed: boolean }[]
  actions: Action[]
  todos?: { done: number; total: number }
}

/** What has happened after the first `seenSteps` steps, up to and in `lastStep`. The todos are as they are now. */
export function catchUpOn(timeline: Timeline, seenSteps: number, lastStep = Infinity): CatchUp {
  const { steps, todos } = timeline
  const since = steps.slice(seenSteps, lastStep)
  const failed = new Map<string, CatchUp['failedCommands'][number]>()
  for (const { at, call, fixedAt } of ledgerOf(timeline).failures.all.toReversed()) {
    if (at <= seenSteps) break
    if (at > lastStep || call.command === undefined || failed.has(call.identity)) continue
    const command = oneLine(call.command, LINE_CHARS)
    failed.set(call.identity, { step: at, command, exitCode: call.exitCode || undefined, fixed: fixedAt !== undefined })
  }
  const done = todos.filter(({ status }) => status === 'completed').length
  return {
    steps: since.filter((step) => step.done).length,
    changedFiles: changedFiles(since).map(({ path }) => path),
    failedCommands: [...failed.values()],
    actions: actionsOf(timeline)
      .filter(({ step }) => step > seenSteps && step <= lastStep)
      .map((action) => ({ ...action, command: oneLine(action.command, LINE_CHARS) })),
    todos: todos.length > 0 ? { done, total: todos.length } : undefined,
  }
}
