import { HEARTBEAT_MS, type StreamMessage } from '@side-assistant/protocol'
import { onAbort } from '../on-abort.ts'
import { type HeldStream, holdStream, SILENCE_MS, type StreamEvent } from './hold-stream.ts'
import { compete } from './leadership.ts'
import { createWatchdog } from './watchdog.ts'

/** Pages of a version without heartbeats cannot give up the lead, so they keep to a stream of their own, under `v1`. */
const NAME = 'side-assistant.v2'
/** A leader that is awake answers at once. */
const GREETING_MS = 3000

type LeaderRequest = 'greet' | 'restart' | 'wake'

/** The leader's stream, absent while it has none, and what has come on it. */
interface Relay {
  stream?: string
  message?: StreamMessage
}

/**
 * One event stream for all browser tabs, since a browser allows an origin only six connections: the leading tab holds
 * it and relays it, and loses the lead if it falls silent. Returns a function that asks for a new stream.
 */
export function shareStream(emit: (event: StreamEvent) => void, signal: AbortSignal): () => void {
  const channel = new BroadcastChannel(`${NAME}.stream`)
  let held: HeldStream | undefined
  let status: Relay | undefined
  let followed: Relay | undefined
  const left = new Set<string | undefined>()
  let lastStale: string | undefined
  const leaderWatchdog = createWatchdog(() => seizeLead())

  function grant(request: LeaderRequest) {
    if (request !== 'greet') held?.[request]()
    else if (held && status) channel.postMessage(status)
  }
  function askLeader(request: LeaderRequest) {
    if (held) grant(request)
    else if (!signal.aborted) channel.postMessage(request)
  }
  function relay(event: StreamEvent) {
    const isStatus = event.type === 'hello' || event.type === 'down'
    if (isStatus) status = { stream: event.type === 'hello' ? event.stream : undefined }
    const relayed = { ...status, message: isStatus ? undefined : event }
    channel.postMessage(relayed)
    follow(relayed)
  }
  function follow({ stream, message }: Relay) {
    if (!followed || stream !== followed.stream) {
      if (followed?.stream) left.add(followed.stream)
      followed = { stream }
      emit(stream ? { type: 'hello', stream } : { type: 'down' })
    }
    if (message) emit(message)
  }
  function hear(relayed: Relay) {
    if (left.has(relayed.stream)) {
      // A leader that wakes relays its old stream before it learns that it has lost the lead. Patches were missed.
      if (lastStale !== relayed.stream) askLeader('restart')
      lastStale = relayed.stream
      return
    }
    leaderWatchdog.expectWithin(SILENCE_MS + HEARTBEAT_MS)
    follow(relayed)
  }
  function lead() {
    leaderWatchdog.stop()
    held = holdStream(relay, () => grant('greet'))
    return () => {
      held?.stop()
      held = status = undefined
      if (!signal.aborted) leaderWatchdog.expectWithin(SILENCE_MS + HEARTBEAT_MS)
      askLeader('greet')
    }
  }

  channel.onmessage = ({ data }: MessageEvent<LeaderRequest | Relay>) => {
    if (typeof data === 'string') grant(data)
    else if (!held) hear(data)
  }
  leaderWatchdog.expectWithin(GREETING_MS)
  askLeader('greet')
  const seizeLead = compete(`${NAME}.leader`, lead, signal)
  for (const type of ['online', 'focus']) addEventListener(type, () => askLeader('wake'), { signal })
  onAbort(signal, () => {
    leaderWatchdog.stop()
    channel.close()
  })
  return () => askLeader('restart')
}
