import type { IncomingMessage, ServerResponse } from 'node:http'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { LOGIN_PATH } from '../options.ts'
import { overlay } from '../overlay.ts'
import type { Context } from './rc8.ts'

interface FetchRoute {
  path: string
  methods: string[]
  requestBody: 'buffered' | 'streaming'
  fetch(request: Request): Promise<Response>
}

const COOKIE = 'simulation-login=owner'

/** The desktop app's forwarder drops these. */
const DROPPED_HEADERS = ['origin', 'sec-fetch-site']

export function serveLogin(ctx: Context): void {
  const headers = { 'set-cookie': `${COOKIE}; Path=/; HttpOnly; SameSite=Strict`, location: '/' }
  ctx.effect(() =>
    ctx.get('webServer').register({
      kind: 'exact',
      path: LOGIN_PATH,
      handler: (_, response) => response.writeHead(303, headers).end(),
    }),
  )
}

export const laterConnection = (connection: object, ctx: Context) =>
  overlay(connection, { trustedHosts: undefined, fetch: { register: (route: FetchRoute) => register(ctx, route) } })

export const laterWebServer = (server: object) =>
  overlay(server, {
    register() {
      throw new Error('simulation: a raw route would get around the login')
    },
  })

function register(ctx: Context, route: FetchRoute): () => Promise<void> {
  const { path, methods } = route
  const server = ctx.get('webServer')
  const refuse = (reason: string) => new Error(`connection: exact Fetch route "${path}" ${reason}`)
  if (!/^\/api(\/(?!\.\.?(\/|$))[\w$.-]+)+$/.test(path))
    throw new Error(`connection: invalid exact Fetch route "${path}"`)
  if (methods.length === 0) throw refuse('declares no methods')
  if (new Set(methods).size < methods.length) throw refuse('repeats a method')
  if (server.exact.has(path)) throw refuse('is already registered')
  const undo = ctx.effect(() => server.register({ kind: 'exact', path, handler: (...pair) => bridge(route, ...pair) }))
  return async () => void (await undo())
}

async function bridge(
  { methods, requestBody, fetch }: FetchRoute,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
) {
  const { method = '', url = '' } = incoming
  if (!incoming.headers.cookie?.split('; ').includes(COOKIE)) return outgoing.writeHead(401).end('unauthorized')
  if (!methods.includes(method)) return outgoing.writeHead(404).end('not found')

  const left = new AbortController()
  outgoing.on('close', () => outgoing.writableEnded || left.abort())
  const body = requestBody === 'streaming' ? Readable.toWeb(incoming) : await buffer(incoming)
  const request = new Request(new URL(url, 'http://dsh.internal'), {
    method,
    headers: Object.entries(incoming.headers).filter(
      ([name, value]) => typeof value === 'string' && !DROPPED_HEADERS.includes(name),
    ),
    signal: left.signal,
    ...(!('length' in body && body.length === 0) && { body, duplex: 'half' }),
  } as RequestInit)

  const response = await fetch(request)
  outgoing.writeHead(response.status, Object.fromEntries(response.headers))
  // Drained to its end and never cancelled, even after the client has left.
  for await (const chunk of response.body ?? []) if (!left.signal.aborted) outgoing.write(chunk)
  return outgoing.end()
}
