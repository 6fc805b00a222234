import { jobEvents } from './job-events.ts'
import { messageEvents } from './message-events.ts'
import type { SessionRecord } from './record.ts'
import { sessionEvents } from './session-events.ts'
import { read, Typed } from './shape.ts'
import { toolEvents } from './tool-events.ts'

const decoders = new Map(Object.entries({ ...sessionEvents, ...messageEvents, ...toolEvents, ...jobEvents }))

/** Decodes one log row or live event. An unknown type gives no records; a known type of the wrong shape throws. */
export function decodeEvent(event: unknown): SessionRecord[] {
  const { type } = read(Typed, event, 'event')
  return decoders.get(type)?.(event, type) ?? []
}
