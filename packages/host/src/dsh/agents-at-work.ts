import { ifWorking } from './services.ts'
import type { Agent, Context } from './types.ts'

/** An agent that has been silent this long waits for a command, its provider or the user, and needs no thread. */
const SILENT_MS = 1000

/** Gives a function that tells whether any agent is using the host's thread. */
export function watchAgentsAtWork(ctx: Context): () => boolean {
  let heardAt = Number.NEGATIVE_INFINITY
  const hear = () => {
    heardAt = performance.now()
  }
  ctx.on('session/event', hear)
  ctx.on('agent/assistant-stream', hear)
  const anyRuns = () => ifWorking(ctx, 'agents', (agents) => agents.list().some(({ status }) => status === 'running'))
  return () => performance.now() - heardAt < SILENT_MS && anyRuns() === true
}

/** Our own chats have a subagent's origin too. */
const isMain = ({ session }: Agent) => session.header.origin !== 'subagent'

export const listWorkingSessions = (ctx: Context): string[] =>
  ifWorking(ctx, 'agents', (agents) =>
    agents.list().flatMap((agent) => (agent.status === 'running' && isMain(agent) ? agent.id : [])),
  ) ?? []

export const onWork = (ctx: Context, listener: (session: string) => void): (() => void) =>
  ctx.on('agent/status', ({ agent, status }) => void (status === 'running' && isMain(agent) && listener(agent.id)))
