import { API_PATH, EVENTS, HEARTBEAT_MS, StreamMessage } from '@side-assistant/protocol'
import { createParser } from 'eventsource-parser'
import * as v from 'valibot'
import { createWatchdog } from './watchdog.ts'

const FIRST_DELAY_MS = 250
const LONGEST_DELAY_MS = 8000
/** A stream that lasted this long was healthy, so the next one is opened at once. */
const HEALTHY_MS = 2000
export const SILENCE_MS = 3 * HEARTBEAT_MS
/** A browser keeps six connections, and all may be dead. They are tried in haste, and only then is a slow host assumed. */
const HASTY = { attempts: 6, ms: 4000 }

export type StreamEvent = StreamMessage | { type: 'down' }

export interface HeldStream {
  /** Replaces an open stream with a new one. */
  restart(): void
  /** Cuts the wait between two attempts short. */
  wake(): void
  stop(): void
}

/** Keeps the host's event stream open, replacing one that falls silent and backing off while none can be had. */
export function holdStream(emit: (event: StreamEvent) => void, onHeartbeat: () => void): HeldStream {
  let connection: AbortController
  let timer: ReturnType<typeof setTimeout> | undefined
  let greeted = false
  let stopped = false
  let delay = 0
  let silences = 0
  const watchdog = createWatchdog(() => {
    silences += 1
    greeted = false
    connection.abort()
  })

  function connect() {
    clearTimeout(timer)
    timer = undefined
    connection = new AbortController()
    const startedAt = Date.now()
    const reconnect = () => {
      if (stopped) return
      watchdog.stop()
      connection.abort()
      if (!greeted) emit({ type: 'down' })
      if (Date.now() - startedAt > HEALTHY_MS) delay = 0
      greeted = false
      timer = setTimeout(connect, delay)
      delay = Math.min(delay * 2 || FIRST_DELAY_MS, LONGEST_DELAY_MS)
    }
    watchdog.expectWithin(silences < HASTY.attempts ? HASTY.ms : SILENCE_MS)
    readStream(connection.signal, {
      onMessage(message) {
        greeted = true
        silences = 0
        emit(message)
      },
      // Any bytes count: a large snapshot on a slow line has no heartbeat in it.
      onBytes(hadMessage) {
        if (!greeted) return
        watchdog.expectWithin(SILENCE_MS)
        if (!hadMessage) onHeartbeat()
      },
    }).then(reconnect, reconnect)
  }

  connect()
  return {
    restart: () => greeted && connection.abort(),
    wake: () => timer !== undefined && connect(),
    stop() {
      stopped = true
      clearTimeout(timer)
      watchdog.stop()
      connection.abort()
    },
  }
}

interface Listener {
  onMessage(message: StreamMessage): void
  onBytes(hadMessage: boolean): void
}

async function readStream(signal: AbortSignal, { onMessage, onBytes }: Listener): Promise<void> {
  // Uncached, or the browser makes a new stream wait for the one that it replaces.
  const response = await fetch(`${API_PATH}/${EVENTS}`, { signal, cache: 'no-store' })
  if (!response.ok || !response.body) return
  let messages = 0
  const parser = createParser({
    onEvent({ data }) {
      messages += 1
      onMessage(v.parse(StreamMessage, JSON.parse(data)))
    },
  })
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
    const before = messages
    parser.feed(chunk.value)
    if (!signal.aborted) onBytes(messages > before)
  }
}
