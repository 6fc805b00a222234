import type { Context } from './types.ts'

/** Lists only: reading a job would consume output that is meant for its agent. */
export function listJobs(ctx: Context, session: string) {
  const agent = ctx.get('agents')?.get(session)
  return (agent && ctx.get('jobs')?.list(agent)) ?? []
}

export const isUnfinished = ({ status }: { status: string }): boolean => status === 'running' || status === 'stopping'
