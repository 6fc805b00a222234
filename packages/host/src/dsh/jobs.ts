import { ifWorking } from './services.ts'
import type { Context } from './types.ts'

/** Lists only: reading a job would consume output that is meant for its agent. Undefined if jobs cannot be listed. */
const listJobs = (ctx: Context, session: string) =>
  ifWorking(ctx, 'jobs', (jobs) => {
    // Releases that have `readAt` take the session's id, and silently match nothing for an agent.
    if (jobs.readAt) return jobs.list(session)
    const agent = ctx.get('agents')?.get(session)
    return agent ? jobs.list(agent) : []
  })

/** Newest first. */
export const describeJobs = (ctx: Context, session: string): string[] =>
  listJobs(ctx, session)
    ?.toReversed()
    .map(({ id, status, label }) => `${id} ${status}: ${label}`) ?? ['unknown, since DSH cannot list them']

/** If jobs cannot be listed, the log's word stands. */
export const isJobRunning = (ctx: Context, session: string, job: string): boolean =>
  listJobs(ctx, session)?.some(({ id, status }) => id === job && status === 'running') ?? true

export const listRunningSubagents = (ctx: Context, session: string): string[] =>
  ifWorking(ctx, 'agents', (agents) =>
    agents
      .list()
      .filter(
        ({ status, session: { header } }) =>
          status === 'running' && header.origin === 'subagent' && header.parentSession === session,
      )
      .map(({ id }) => id),
  ) ?? []
