import type { SessionSpec } from '@side-assistant/assistant'
import * as v from 'valibot'
import { isOwnMessage, ownSource } from './messages.ts'
import { isDeepSeek, without, withoutImages, withReasoning } from './shape-requests.ts'
import type { ModelMessage, SessionEvent, SessionHeader } from './types.ts'

export interface Carried {
  message: ModelMessage
  /** What DSH's page draws a tool's result from. */
  presentation?: object
}

/** DSH's other notes, such as the working directory, were for the assistant. The new session gets its own. */
const PART_OF_THE_CHAT = ['compact', 'compact-checkpoint', 'skill-invocation']

const Logged = v.object({
  message: v.optional(v.unknown()),
  meta: v.optional(v.unknown()),
  error: v.optional(v.unknown()),
})

/** What of a chat goes on in a session: what its model would be sent, with no prompt and no note of DSH's. */
export function carriedMessages(header: SessionHeader, surface: readonly SessionEvent[], spec: SessionSpec): Carried[] {
  const presentations = new Map<ModelMessage, object>()
  const logged = surface.map(({ data }) => {
    const { message = data, ...presentation } = v.parse(Logged, data)
    presentations.set(message as ModelMessage, presentation)
    return message as ModelMessage
  })
  return without(logged, spec.leftOut).flatMap((seen): Carried[] => {
    const { role, content, source } = seen
    const message = spec.takesImages ? seen : withoutImages(seen)
    // A result that was replaced is not in the map, so nothing of what it held is shown either.
    if (source?.callId !== undefined) return [{ message, presentation: presentations.get(message) }]
    if (role === 'assistant' && content.length > 0)
      return [{ message: isDeepSeek(spec.model.provider) ? withReasoning(message) : message }]
    if (role !== 'user') return []
    if (isOwnMessage(message)) return [{ message }]
    // A summary's own source names a compaction that the new log does not have.
    const isPart = PART_OF_THE_CHAT.includes(source?.plugin ?? source?.kind ?? '')
    return isPart ? [{ message: { ...message, source: ownSource(header) } }] : []
  })
}
