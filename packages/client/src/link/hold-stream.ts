import { API_PATH, EVENTS, StreamMessage } from '@side-assistant/protocol'
import { createParser } from 'eventsource-parser'
import * as v from 'valibot'

const FIRST_DELAY_MS = 250
const LONGEST_DELAY_MS = 8000
/** A stream that lasted this long was healthy, so the next one is opened at once. */
const HEALTHY_MS = 2000

export type StreamEvent = StreamMessage | { type: 'down' }

export interface HeldStream {
  /** Replaces an open stream with a new one. */
  restart(): void
  /** Cuts the wait between two attempts short. */
  wake(): void
  stop(): void
}

/** Keeps the host's event stream open, backing off while it cannot be had. */
export function holdStream(emit: (event: StreamEvent) => void): HeldStream {
  let connection: AbortController
  let timer: ReturnType<typeof setTimeout> | undefined
  let greeted = false
  let stopped = false
  let delay = 0

  function connect() {
    clearTimeout(timer)
    timer = undefined
    connection = new AbortController()
    const startedAt = Date.now()
    const reconnect = () => {
      if (stopped) return
      connection.abort()
      if (!greeted) emit({ type: 'down' })
      else if (Date.now() - startedAt > HEALTHY_MS) delay = 0
      greeted = false
      timer = setTimeout(connect, delay)
      delay = Math.min(delay * 2 || FIRST_DELAY_MS, LONGEST_DELAY_MS)
    }
    readStream(connection.signal, (message) => {
      greeted = true
      emit(message)
    }).then(reconnect, reconnect)
  }

  connect()
  return {
    restart: () => greeted && connection.abort(),
    wake: () => timer !== undefined && connect(),
    stop() {
      stopped = true
      clearTimeout(timer)
      connection.abort()
    },
  }
}

async function readStream(signal: AbortSignal, emit: (message: StreamMessage) => void): Promise<void> {
  // Uncached, or the browser makes a new stream wait for the one that it replaces.
  const response = await fetch(`${API_PATH}/${EVENTS}`, { signal, cache: 'no-store' })
  if (!response.ok || !response.body) return
  const parser = createParser({ onEvent: ({ data }) => emit(v.parse(StreamMessage, JSON.parse(data))) })
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
    parser.feed(chunk.value)
  }
}
