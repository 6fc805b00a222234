import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { until } from '../until.ts'
import { chatProtocol } from './chat-protocol.ts'
import { createFiles } from './files.ts'
import { messagesProtocol } from './messages-protocol.ts'
import { createPrefixCache } from './prefix-cache.ts'
import { type Reply, sendError, sendJson, sendReply } from './reply.ts'
import { type ModelRequest, parseRequest } from './request.ts'

/** `'main'`, `'side'` or a session id match chat requests only; a predicate sees title and compaction requests too. */
export type Match = string | ((request: ModelRequest) => boolean)

/** A string is short for `{ text }`. */
export type Responder = string | Reply | ((request: ModelRequest) => string | Reply | Promise<string | Reply>)

export interface Model extends AsyncDisposable {
  url: string
  /** The requests so far, oldest first. */
  requests(match?: Match): ModelRequest[]
  /** The first matching request to arrive after this call. */
  next(match: Match): Promise<ModelRequest>
  /** Queues one reply for each of the next matching requests. Queued replies come before standing ones. */
  script(match: Match, ...replies: Responder[]): void
  /** Answers every matching request until undone. The latest standing reply wins. */
  always(match: Match, reply: Responder): () => void
  /** Forgets the requests and all scripted replies. */
  reset(): void
  stop(): Promise<void>
}

interface Rule {
  match: Match
  reply: Responder
}

export async function startModel(): Promise<Model> {
  let requests: ModelRequest[] = []
  let queued: Rule[] = []
  let standing: Rule[] = []
  const measure = createPrefixCache()
  const files = createFiles()
  const protocols = new Map([
    ['/chat/completions', chatProtocol],
    ['/v1/messages', messagesProtocol(files)],
  ])

  function takeResponder(request: ModelRequest): Responder {
    const applies = (rule: Rule) => matches(rule.match, request)
    const rule = queued.find(applies) ?? standing.findLast(applies)
    queued = queued.filter((other) => other !== rule)
    return rule?.reply ?? defaultReply
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const at = performance.now()
    if (incoming.url === '/v1/files') return sendJson(response, await files.upload(incoming))
    const protocol = protocols.get(incoming.url ?? '')
    if (!protocol) throw new Error(`${incoming.url} is not served`)
    const request = parseRequest(protocol, incoming.headers, await text(incoming), at)
    response.on('close', () => {
      request.aborted = !response.writableEnded
    })
    requests.push(request)
    if (request.side && lacksReasoning(request)) return sendError(response, LACKS_REASONING)
    const responder = takeResponder(request)
    const scripted = typeof responder === 'function' ? await responder(request) : responder
    const reply = typeof scripted === 'string' ? { text: scripted } : scripted
    await sendReply(response, reply, protocol.encoder(request.body.model, { ...measure(request), ...reply.usage }))
  }

  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy()
      else sendError(response, { status: 400, message: `Scripted model: ${error}` })
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  async function stop(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve))
    server.closeAllConnections()
    await closed
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: (match = () => true) => requests.filter((request) => matches(match, request)),
    next(match) {
      const seen = requests.length
      return until(`a model request matching ${match}`, () => requests.slice(seen).find((r) => matches(match, r)))
    },
    script(match, ...replies) {
      queued.push(...replies.map((reply) => ({ match, reply })))
    },
    always(match, reply) {
      const rule = { match, reply }
      standing.push(rule)
      return () => {
        standing = standing.filter((other) => other !== rule)
      }
    },
    reset() {
      requests = []
      queued = []
      standing = []
    },
    stop,
    [Symbol.asyncDispose]: stop,
  }
}

function matches(match: Match, request: ModelRequest): boolean {
  if (typeof match === 'function') return match(request)
  // A temporary chat's requests go out under a name of their own.
  const names = [request.sessionId.replace(/-temporary$/, ''), request.side ? 'side' : 'main']
  return request.purpose === 'chat' && names.includes(match)
}

const LACKS_REASONING = {
  status: 400,
  message: 'With thinking on, every earlier reply must come back with its reasoning',
}

/**
 * DeepSeek's rule for a request with tools; thinking is on unless it is turned off. A main agent is spared it, since DSH
 * drops an empty reasoning and few scripted replies have any.
 */
const lacksReasoning = ({ body, tools }: ModelRequest) =>
  body.thinking?.type !== 'disabled' &&
  tools.length > 0 &&
  body.messages.some(({ role, reasoning_content }) => role === 'assistant' && !reasoning_content)

function defaultReply({ purpose, side }: ModelRequest): string {
  return { title: 'Scripted session', compaction: 'Scripted summary.', chat: side ? 'Side answer.' : 'Done.' }[purpose]
}
