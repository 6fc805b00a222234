import { onAbort } from '../on-abort.ts'
import { type HeldStream, holdStream, type StreamEvent } from './hold-stream.ts'
import { compete } from './leadership.ts'

type Plea = 'greet' | 'restart' | 'wake'

/**
 * One event stream for all browser tabs, since a browser allows an origin only six connections: the leading tab holds
 * it and relays it. Returns a function that asks for a new stream.
 */
export function shareStream(emit: (event: StreamEvent) => void, signal: AbortSignal): () => void {
  const channel = new BroadcastChannel('side-assistant.v1.stream')
  let held: HeldStream | undefined
  let status: StreamEvent | undefined

  function grant(plea: Plea) {
    if (plea !== 'greet') held?.[plea]()
    else if (held && status) channel.postMessage(status)
  }
  function plead(plea: Plea) {
    if (held) grant(plea)
    else if (!signal.aborted) channel.postMessage(plea)
  }
  function relay(event: StreamEvent) {
    if (event.type === 'hello' || event.type === 'down') status = event
    channel.postMessage(event)
    emit(event)
  }

  channel.onmessage = ({ data }: MessageEvent<Plea | StreamEvent>) => {
    if (typeof data === 'string') grant(data)
    else if (!held) emit(data)
  }
  compete(() => {
    held = holdStream(relay)
    return () => {
      held?.stop()
      held = status = undefined
      plead('greet')
    }
  }, signal)
  for (const type of ['online', 'focus']) addEventListener(type, () => plead('wake'), { signal })
  onAbort(signal, () => channel.close())
  plead('greet')
  return () => plead('restart')
}
