import { randomUUID } from 'node:crypto'
import type { SessionSpec } from '@side-assistant/assistant'
import { Refusal } from '@side-assistant/protocol'
import { carriedMessages } from './carried-messages.ts'
import { toUserMessage } from './messages.ts'
import { Seed } from './seed-turns.ts'
import { need } from './services.ts'
import type { Context } from './types.ts'

const FEATURE = 'Continuing as a session'

/** A fork would not do: it keeps the chat's prompt, its permissions and all that the provider refused. */
export async function startSession(ctx: Context, spec: SessionSpec): Promise<string> {
  const { session: header, events } = await need(ctx, 'sessionQuery', FEATURE).readSurface(spec.chat)
  const seed = new Seed(header.version)
  // DSH gives its default permissions only to a session with no seed.
  const presets = need(ctx, 'permissionPresets', FEATURE)
  const { sandbox, approval } = presets.resolve(presets.defaultPreset)
  seed.add('permission/preset', { preset: presets.defaultPreset })
  seed.add('sandbox/mode', { mode: sandbox })
  seed.add('approval/policy', { policy: approval })
  seed.addTurns(carriedMessages(header, events, spec), spec.model)
  seed.show(
    'user/message',
    toUserMessage({ header }, { id: randomUUID(), human: false, parts: [spec.note], images: [] }),
  )

  const sessionId = `session-${randomUUID()}`
  const adopt = adopterOf(ctx)
  const preset = await need(ctx, 'agentPresets', FEATURE).resolve()
  const { agent, dispose } = await need(ctx, 'agents', FEATURE).create({
    sessionId,
    seed: seed.events,
    meta: { cwd: header.cwd, agentPreset: preset.id },
    agentOptions: { provider: spec.model.provider, model: spec.model.model },
  })
  // An agent that we made would end with the plugin, so ours only writes the log.
  await need(ctx, 'sessions', FEATURE).flush(agent.session).finally(dispose)
  const workspaces = ctx.get('workspaceRegistry')?.list()
  await workspaces?.find(({ sessionIds }) => sessionIds.includes(spec.session))?.attachSession(sessionId)
  putPromptFirst(ctx, sessionId)
  await adopt({ sessionId, title: spec.title })
  const adopted = ctx.get('sessions')?.get(sessionId)
  if (adopted) await need(ctx, 'sessions', FEATURE).flush(adopted)
  return sessionId
}

/**
 * DSH 0.2 takes its prompt for a change to the empty one in the seed, and would send it after the next question. At the
 * start of a series of requests it puts it at the head.
 */
function putPromptFirst(ctx: Context, sessionId: string): void {
  const stop = ctx.on('agent/pre-step', async ({ agent }, next) => {
    const decision = await next()
    if (agent.id !== sessionId || decision.kind === 'reject') return decision
    stop()
    return { ...decision, startsRequestSeries: true }
  })
}

/** Renaming a session as the page does makes DSH open it as its own, and spares the model's call for a title. */
function adopterOf(ctx: Context): (request: { sessionId: string; title: string }) => Promise<unknown> {
  const controller = ctx.get('sessionController')
  if (controller) return (request) => controller.rename(request)
  const { sessions } = need(ctx, 'apiProxy', FEATURE)
  return async (payload) => {
    const { error } = (await sessions.rename({ rpcId: randomUUID(), payload })).result
    if (error) throw new Refusal('unavailable', error.message)
  }
}
