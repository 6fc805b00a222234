import type { Running } from '@side-assistant/oversight'
import type { Host } from '../host.ts'

/** What the host knows of a session's work that its log may not. */
export const runningIn = ({ host }: { host: Host }, session: string): Running => ({
  hasRunningSubagents: () => host.runningSubagents(session).length > 0,
  isJobRunning: (job) => host.isJobRunning(session, job),
  startedAt: host.startedAt,
})
