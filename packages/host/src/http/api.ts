import type { SideAssistants } from '@side-assistant/assistant'
import {
  API_PATH,
  EVENTS,
  LIMITS,
  messageOf,
  type Operation,
  parseOrRefuse,
  REFUSAL_STATUS,
  REQUESTS,
  Refusal,
} from '@side-assistant/protocol'
import { EventStream } from './event-stream.ts'
import { partResponse } from './part-response.ts'
import { readJson } from './read-json.ts'

export interface Route {
  path: string
  method: 'GET' | 'POST'
  /** Checks everything but who is asking, which is up to whoever mounts it. It never rejects. */
  fetch(request: Request): Promise<Response>
}

export interface Api {
  routes: Route[]
  /** Ends the open event streams. */
  close(): void
}

const NO_STORE = { 'cache-control': 'no-store, no-transform', 'x-content-type-options': 'nosniff' }

export function refusalResponse({ code, message, reason }: Refusal): Response {
  return Response.json({ error: { code, message, reason } }, { status: REFUSAL_STATUS[code], headers: NO_STORE })
}

/** Requests that come while the assistants are still being loaded wait for them. `parts` is a folder of scripts. */
export function createApi(loading: Promise<SideAssistants>, warn: (message: string) => void, parts: URL): Api {
  const streams = new Map<string, EventStream>()

  async function openStream(request: Request): Promise<Response> {
    const assistants = await loading
    if (streams.size >= LIMITS.streams) throw new Refusal('too-many', `At most ${LIMITS.streams} browsers can watch`)
    const stream: EventStream = new EventStream(assistants, {
      onClose: () => streams.delete(stream.id),
      onError: (error) => warn(`Updating a view failed: ${messageOf(error)}`),
    })
    streams.set(stream.id, stream)
    if (request.signal.aborted) stream.close()
    request.signal.addEventListener('abort', () => stream.close())
    return new Response(stream.body, {
      headers: { ...NO_STORE, 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' },
    })
  }

  async function perform(name: Operation, body: unknown, signal: AbortSignal): Promise<unknown> {
    if (name !== 'watch') {
      const operation = (await loading).operations[name] as (request: unknown, signal: AbortSignal) => Promise<unknown>
      return operation(parseOrRefuse(REQUESTS[name], body), signal)
    }
    const { stream, tab, topics } = parseOrRefuse(REQUESTS.watch, body)
    const open = streams.get(stream)
    if (!open) throw new Refusal('unknown-stream', 'That event stream is closed')
    return open.watch(tab, topics)
  }

  const route = (name: string, method: Route['method'], respond: Route['fetch']): Route => ({
    path: `/${API_PATH}/${name}`,
    method,
    async fetch(request) {
      try {
        if (request.method !== method) throw new Refusal('wrong-method', `${name} takes ${method}`)
        return await respond(request)
      } catch (error) {
        if (error instanceof Refusal) return refusalResponse(error)
        warn(`${name} failed: ${messageOf(error)}`)
        return refusalResponse(new Refusal('internal', messageOf(error), 'unexpected'))
      }
    },
  })

  const operations = (Object.keys(REQUESTS) as Operation[]).map((name) =>
    route(name, 'POST', async (request) =>
      Response.json((await perform(name, await readJson(request), request.signal)) ?? null, { headers: NO_STORE }),
    ),
  )
  return {
    routes: [
      route(EVENTS, 'GET', openStream),
      route('part', 'GET', (request) => partResponse(parts, request)),
      ...operations,
    ],
    close() {
      for (const stream of streams.values()) stream.close()
    },
  }
}
