import type { Call, Step } from './timeline.ts'

export interface OpenFailure {
  step: number
  call: Call
}

/** An edit is made good by any later edit of its file, and another call by a repeat of it. */
const keyOf = ({ kind, name, paths, identity }: Call) => (kind === 'edit' && paths.join('\n')) || `${name}\n${identity}`

/** The failed calls that nothing later has made good, oldest first. Of repeats, only the latest is listed. */
export function openFailures(steps: readonly Step[]): OpenFailure[] {
  const open = new Map<string, OpenFailure>()
  for (const { number, calls } of steps) {
    for (const call of calls) {
      if (call.state !== 'passed' && call.state !== 'failed') continue
      open.delete(keyOf(call))
      if (call.state === 'failed') open.set(keyOf(call), { step: number, call })
    }
  }
  return [...open.values()]
}
