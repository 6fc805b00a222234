import { randomUUID } from 'node:crypto'
import type { Host } from '@side-assistant/assistant'
import type { ModelChoice, ModelOption } from '@side-assistant/protocol'
import { ifWorking, need } from './services.ts'
import type { Context } from './types.ts'

export const defaultModel = (ctx: Context): ModelChoice | undefined =>
  ifWorking(ctx, 'agentDefaultModel', (model) => model.currentSelection())

/** A provider lists nothing without a key, or may fail to, and that says nothing of its models. */
export async function isUnlisted(ctx: Context, { provider, model }: ModelChoice): Promise<boolean> {
  const listed = (await ifWorking(ctx, 'llm', (llm) => llm.listModels(provider).catch(() => []))) ?? []
  return listed.length > 0 && !listed.some(({ id }) => id === model)
}

export async function describeModel(ctx: Context, { provider, model }: ModelChoice): ReturnType<Host['describeModel']> {
  const { reasoning, inputModalities, context } = await need(ctx, 'llm', 'Choosing a model').resolveModelInfo(
    provider,
    model,
  )
  return {
    efforts: reasoning?.efforts.map(({ id, name }) => ({ id, name })) ?? [],
    images: inputModalities?.includes('image') ?? false,
    contextTokens: context?.contextWindow,
  }
}

/** A provider that cannot list its models, for want of a key say, does not hide the others. */
export async function listModels(ctx: Context): Promise<ModelOption[]> {
  const llm = need(ctx, 'llm', 'Choosing a model')
  const listed = await Promise.allSettled(
    llm.listProviders().map(async ({ id: provider, name: providerName }) =>
      Promise.all(
        (await llm.listModels(provider)).map(async ({ id: model, name }) => ({
          provider,
          providerName,
          model,
          name,
          ...(await describeModel(ctx, { provider, model })),
        })),
      ),
    ),
  )
  return listed.flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
}

/** The model that a session will use next. DSH 0.2 logs a pick at once; rc.8 has to be asked for it. */
export async function nextModelOf(ctx: Context, id: string, lastUsed?: ModelChoice): Promise<ModelChoice | undefined> {
  // Asked about a session that is not open, rc.8 would open it. Such a session has no pick.
  const isOpen = ifWorking(ctx, 'agents', (agents) => agents.get(id))
  const request = { rpcId: randomUUID(), payload: { sessionId: id } }
  const reply =
    isOpen && (await ifWorking(ctx, 'apiProxy', (api) => api.sessions.models(request).catch(() => undefined)))
  return reply?.result.value?.current ?? lastUsed ?? defaultModel(ctx)
}
