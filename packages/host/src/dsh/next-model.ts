import { randomUUID } from 'node:crypto'
import type { ModelChoice } from '@side-assistant/protocol'
import { defaultModel } from './models.ts'
import { ifWorking } from './services.ts'
import type { Context } from './types.ts'

/** The model that a session will use next. DSH 0.2 logs a pick at once; rc.8 has to be asked for it. */
export async function nextModelOf(ctx: Context, id: string, lastUsed?: ModelChoice): Promise<ModelChoice | undefined> {
  // Asked about a session that is not open, rc.8 would open it. Such a session has no pick.
  const isOpen = ifWorking(ctx, 'agents', (agents) => agents.get(id))
  const request = { rpcId: randomUUID(), payload: { sessionId: id } }
  const reply =
    isOpen && (await ifWorking(ctx, 'apiProxy', (api) => api.sessions.models(request).catch(() => undefined)))
  return reply?.result.value?.current ?? lastUsed ?? defaultModel(ctx)
}
