import { randomUUID } from 'node:crypto'
import type { ModelChoice } from '@side-assistant/protocol'
import { ifWorking } from './services.ts'
import type { Context } from './types.ts'

/** The model that a session will use next. It is not the one last used if the user has just picked another. */
export async function nextModelOf(ctx: Context, id: string, lastUsed?: ModelChoice): Promise<ModelChoice | undefined> {
  const fallback = ifWorking(ctx, 'agentDefaultModel', (model) => model.currentSelection())
  const agent = ifWorking(ctx, 'agents', (agents) => agents.get(id))
  if (!agent || !lastUsed) return lastUsed ?? fallback
  if (agent.model?.current) return agent.model.current()
  // Picking a model also makes it the default, so asking, which lists every provider's models, is mostly needless.
  if (fallback?.provider === lastUsed.provider && fallback.model === lastUsed.model) return lastUsed
  const request = { rpcId: randomUUID(), payload: { sessionId: id } }
  const reply = await ifWorking(ctx, 'apiProxy', (api) => api.sessions.models(request).catch(() => undefined))
  return reply?.result.value?.current ?? lastUsed
}
