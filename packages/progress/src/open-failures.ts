import type { Call, Step } from './timeline.ts'

export interface OpenFailure {
  step: number
  call: Call
}

/** The failed calls that no later identical call has made good, oldest first. Of repeats, only the latest is listed. */
export function openFailures(steps: readonly Step[]): OpenFailure[] {
  const byTool = new Map<string, Map<string, OpenFailure>>()
  const open = new Set<OpenFailure>()
  for (const { number, calls } of steps) {
    for (const call of calls) {
      if (!call.result) continue
      const identity = call.identity ?? call.arguments
      const failures = byTool.get(call.name)
      const earlier = failures?.get(identity)
      if (earlier) open.delete(earlier)
      if (!call.result.failed) continue
      const failure = { step: number, call }
      open.add(failure)
      byTool.set(call.name, (failures ?? new Map()).set(identity, failure))
    }
  }
  return [...open]
}
