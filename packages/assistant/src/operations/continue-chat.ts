import { Refusal } from '@side-assistant/protocol'
import type { Conversations } from '../chat/conversations.ts'
import { defaultModelFor } from '../chat/default-model.ts'
import { roomOf } from '../chat/room.ts'
import { withStandIn } from '../chat/stand-in.ts'
import { wasHeard } from '../chat-log/refusals.ts'
import { sightOf } from '../chat-log/sight.ts'
import type { Context } from '../context.ts'
import { HANDOVER } from '../persona.ts'

/** Starts an ordinary session that knows what the chat's model knows, and gives its id. The chat stays as it is. */
export async function continueChat(
  context: Pick<Context, 'host' | 'registry' | 'settings' | 'timelines'>,
  conversations: Conversations,
  id: string,
): Promise<string> {
  const { host, registry, timelines } = context
  const record = registry.get(id)
  const { session, title } = record
  if (conversations.isAnswering(record)) throw new Refusal('busy', 'Wait for the answer, or stop it')
  const leftOut = await timelines.use(id, ({ timeline, problem }) => {
    if (problem !== undefined) throw new Refusal('unavailable', problem, 'log-unreadable')
    if (!timeline.turns.some(wasHeard)) throw new Refusal('not-found', 'This chat has no answer yet', 'unanswered')
    return sightOf(timeline).leftOut
  })
  // The chat's own, whose provider has seen all of it. DSH's default may be another's.
  const chosen =
    record.model ??
    (await timelines.use(session, (main) => defaultModelFor(context, session, main.timeline))).defaultModel
  if (!chosen) throw new Refusal('unavailable', 'No model is configured', 'model-gone')
  const model = await withStandIn(host, chosen)
  const { takesImages } = await roomOf(host, model)
  return host.startSession({ chat: id, session, title, model, takesImages, leftOut, note: HANDOVER })
}
