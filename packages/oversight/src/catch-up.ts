import { changedFiles, oneLine, type Timeline } from '@side-assistant/progress'
import type { CatchUp } from '@side-assistant/protocol'
import { jobEndings } from './job-results.ts'
import { shellCallOf } from './shell-call.ts'

const LINE_CHARS = 200

/** What has happened after the first `seenSteps` steps. A command that failed several times is listed once. */
export function catchUpOn({ steps, todos }: Timeline, seenSteps: number): CatchUp {
  const since = steps.slice(seenSteps)
  const startOf = new Map([...jobEndings(steps)].map(([start, { call }]) => [call, start]))
  const failed = new Map<string, CatchUp['failedCommands'][number]>()
  const passed = new Set<string>()
  for (const step of since.toReversed()) {
    for (const call of step.calls.toReversed()) {
      const { result } = call
      const shell = shellCallOf(startOf.get(call) ?? call)
      if (!result || !shell || failed.has(shell.command)) continue
      const { command, inBackground } = shell
      if (result.failed) {
        const { exitCode } = result
        failed.set(command, {
          step: step.number,
          command: oneLine(command, LINE_CHARS),
          exitCode,
          fixed: passed.has(command),
        })
      } else if (!inBackground || startOf.has(call)) passed.add(command)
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
