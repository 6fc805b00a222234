import {
  type AssistantSummary,
  diff,
  type Exchange,
  newAssistantId,
  newUuid,
  type Operation,
  REFUSAL_STATUS,
  REQUESTS,
  Refusal,
  type RequestOf,
  type StreamMessage,
  type Topic,
} from '@side-assistant/protocol'
import * as v from 'valibot'
import { vi } from 'vitest'

type Handlers = { [Op in Operation]?: (request: RequestOf<Op>) => unknown }

interface Stream {
  tabs: Map<string, Topic[]>
  send(message: StreamMessage): void
  beat(): void
  end(): void
}

/** Stands in for `fetch`, and keeps the host's side of the protocol over views that the test sets. */
export function fakeHost() {
  const views = new Map<Topic, object>()
  const streams = new Map<string, Stream>()
  const calls: { op: string; request: unknown }[] = []
  const handlers: Handlers = {
    erased: () => [],
    catalog: () => ({ models: [], permissions: [] }),
    watch({ stream: id, tab, topics }) {
      const stream = streams.get(id)
      if (!stream) throw new Refusal('unknown-stream', 'No such stream')
      for (const topic of topics) {
        const view = views.get(topic)
        if (view && !stream.tabs.get(tab)?.includes(topic)) stream.send({ type: 'snapshot', topic, view: { ...view } })
      }
      stream.tabs.set(tab, topics)
    },
  }
  const topicsOf = (stream: Stream) => [...stream.tabs.values()].flat()

  function openStream(signal: AbortSignal | null | undefined): Response {
    const id = newUuid()
    const body = new ReadableStream({
      start(controller) {
        const write = (text: string) => controller.enqueue(new TextEncoder().encode(text))
        const send = (message: StreamMessage) => write(`data: ${JSON.stringify(message)}\n\n`)
        const end = () => streams.delete(id) && controller.close()
        streams.set(id, { tabs: new Map(), send, beat: () => write(':\n\n'), end })
        signal?.addEventListener('abort', end)
        send({ type: 'hello', stream: id })
      },
    })
    return new Response(body)
  }

  const host = {
    up: true,
    streams,
    handlers,
    watched: () => [...streams.values()].flatMap(topicsOf),
    requests: <Op extends Operation>(op: Op) =>
      calls.filter((call) => call.op === op).map(({ request }) => request as RequestOf<Op>),
    set(topic: Topic, view: object) {
      const before = views.get(topic)
      views.set(topic, view)
      const message: StreamMessage = before
        ? { type: 'patch', topic, patch: diff(before, view) }
        : { type: 'snapshot', topic, view: { ...view } }
      for (const stream of streams.values()) if (topicsOf(stream).includes(topic)) stream.send(message)
    },
    dropStreams() {
      for (const stream of streams.values()) stream.end()
    },
  }

  vi.stubGlobal('fetch', async (url: string, init: RequestInit) => {
    if (!host.up) throw new TypeError('Failed to fetch')
    const name = url.replace('api/side-assistant/', '')
    if (name === 'events') return openStream(init.signal)
    const op = name as Operation
    const request = v.parse(REQUESTS[op], JSON.parse(String(init.body)))
    calls.push({ op, request })
    try {
      return Response.json((await handlers[op]?.(request as never)) ?? null)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      return Response.json(
        { error: { code: error.code, message: error.message, reason: error.reason } },
        { status: REFUSAL_STATUS[error.code] },
      )
    }
  })
  return host
}

export const summary = (more: Partial<AssistantSummary> = {}): AssistantSummary => ({
  id: newAssistantId(),
  createdAt: 1,
  title: 'Known',
  archived: false,
  temporary: false,
  answering: false,
  needsApproval: false,
  unread: false,
  fullTools: false,
  ...more,
})

export const exchange = (number: number, more: Partial<Exchange> = {}): Exchange => ({
  id: `q${number}`,
  question: { text: `Question ${number}`, files: [], images: [] },
  steps: [{ reasoning: '', text: `Answer ${number}`, calls: [] }],
  state: 'done',
  ...more,
})
