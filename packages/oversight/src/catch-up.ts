import { changedFiles, oneLine, openFailures, type Timeline } from '@side-assistant/progress'
import type { CatchUp } from '@side-assistant/protocol'
import { shellCallOf } from './shell-call.ts'

const LINE_CHARS = 200

/** What has happened after the first `seenSteps` steps. A command that failed several times is listed once. */
export function catchUpOn({ steps, todos }: Timeline, seenSteps: number): CatchUp {
  const since = steps.slice(seenSteps)
  const open = new Set(openFailures(since).map(({ call }) => call))
  const failed = new Map<string, CatchUp['failedCommands'][number]>()
  for (const step of since.toReversed()) {
    for (const call of step.calls.toReversed()) {
      const command = call.result?.failed && shellCallOf(call)?.command
      if (!command || failed.has(command)) continue
      const exitCode = call.result?.exitCode
      failed.set(command, {
        step: step.number,
        command: oneLine(command, LINE_CHARS),
        exitCode,
        fixed: !open.has(call),
      })
    }
  }
  const done = todos.filter(({ status }) => status === 'completed').length
  return {
    steps: since.filter((step) => step.done).length,
    changedFiles: changedFiles(since).map(({ path }) => path),
    failedCommands: [...failed.values()],
    todos: todos.length > 0 ? { done, total: todos.length } : undefined,
  }
}
