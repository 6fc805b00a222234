import { ifWorking } from './services.ts'
import type { Agent, Context } from './types.ts'

/** Our own chats have a subagent's origin too. */
const isMain = ({ session }: Agent) => session.header.origin !== 'subagent'

export const listWorkingSessions = (ctx: Context): string[] =>
  ifWorking(ctx, 'agents', (agents) =>
    agents.list().flatMap((agent) => (agent.status === 'running' && isMain(agent) ? agent.id : [])),
  ) ?? []

export const onWork = (ctx: Context, listener: (session: string) => void): (() => void) =>
  ctx.on('agent/status', ({ agent, status }) => void (status === 'running' && isMain(agent) && listener(agent.id)))
