import type { Call, Step } from '@side-assistant/progress'

const STARTED = /^started background job (\S+)/
const JOB_ID = /"job_id"\s*:\s*"([^"]+)"/

/**
 * A command in the background gets its exit code from a later `job_output`. Gives, for each call that started such a
 * command, the call that saw it end and the number of that call's step.
 */
export function jobEndings(steps: readonly Step[]): Map<Call, { call: Call; step: number }> {
  const starts = new Map<string, Call>()
  const endings = new Map<Call, { call: Call; step: number }>()
  for (const { calls, number } of steps) {
    for (const call of calls) {
      const started = STARTED.exec(call.result?.text ?? '')?.[1]
      if (started) starts.set(started, call)
      if (call.name !== 'job_output' || call.result?.exitCode === undefined) continue
      const start = starts.get(JOB_ID.exec(call.arguments)?.[1] ?? '')
      if (start && !endings.has(start)) endings.set(start, { call, step: number })
    }
  }
  return endings
}
