import { randomUUID } from 'node:crypto'
import type { ModelChoice } from '@side-assistant/protocol'
import { defaultModel } from './models.ts'
import { ifWorking } from './services.ts'
import type { Context } from './types.ts'

/** The model that a session will use next. DSH 0.2 logs a pick at once; rc.8 has to be asked for it. */
export async function nextModelOf(ctx: Context, id: string, lastUsed?: ModelChoice): Promise<ModelChoice | undefined> {
  const fallback = defaultModel(ctx)
  const agent = ifWorking(ctx, 'agents', (agents) => agents.get(id))
  if (!agent || !lastUsed) return lastUsed ?? fallback
  // Picking a model also makes it the default, so asking, which lists every provider's models, is mostly needless.
  if (fallback?.provider === lastUsed.provider && fallback.model === lastUsed.model) return lastUsed
  const request = { rpcId: randomUUID(), payload: { sessionId: id } }
  const reply = await ifWorking(ctx, 'apiProxy', (api) => api.sessions.models(request).catch(() => undefined))
  return reply?.result.value?.current ?? lastUsed
}
