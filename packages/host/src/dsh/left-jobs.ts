import type { SideJob } from '@side-assistant/protocol'
import { ifWorking } from './services.ts'
import type { Agent, Context, Job, Services } from './types.ts'

const LONGEST_TIMER_MS = 2 ** 31 - 1

/**
 * The jobs that an assistant's answers have left running. DSH starts a turn when a job ends, unless somebody is
 * waiting for it, so we wait for each.
 */
export function trackLeftJobs(ctx: Context, agent: Agent, onChange: (hasEnded: boolean) => void) {
  const left = new Map<string, SideJob>()
  const withJobs = <Result>(use: (jobs: Services['jobs'], caller: Agent | string) => Result) =>
    ifWorking(ctx, 'jobs', (jobs) => use(jobs, jobs.readAt ? agent.id : agent))

  function settle({ id, label, status, detail }: Job) {
    const isShown = left.has(id) && (status === 'completed' || status === 'failed')
    const isWell = status === 'completed' && !/exit code: (?!0\b)/.test(detail ?? '')
    if (isShown) left.set(id, { id, command: label, state: isWell ? 'done' : 'failed' })
    else left.delete(id)
    onChange(isShown)
  }

  function adopt() {
    withJobs((jobs, caller) => {
      for (const job of jobs.list(caller)) {
        const { id, label, status, owner, ownerSession } = job
        if ((owner ?? ownerSession) !== agent.id || left.has(id) || (status !== 'running' && status !== 'stopping'))
          continue
        left.set(id, { id, command: label, state: 'running' })
        jobs.wait(id, LONGEST_TIMER_MS, caller).then(settle, () => settle(job))
        onChange(false)
      }
    })
  }

  return {
    adopt,
    list: () => [...left.values()],
    forgetEnded() {
      for (const { id, state } of left.values()) if (state !== 'running') left.delete(id)
      onChange(false)
    },
    /** One, or all. One that has ended is taken off the list. */
    end(only?: string) {
      if (only === undefined) adopt()
      for (const { id, state } of left.values()) {
        if (only !== undefined && id !== only) continue
        if (state === 'running') withJobs((jobs, caller) => jobs.kill(id, caller))
        else left.delete(id)
      }
      onChange(false)
    },
  }
}
