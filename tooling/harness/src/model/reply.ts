import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Gate } from './gate.ts'
import { countTokens, type PromptUsage } from './prefix-cache.ts'
import type { Encoder, Piece } from './protocol.ts'

export interface ToolCall {
  name: string
  /** A string is sent as it is, so it can be broken JSON. */
  args: object | string
}

type Stream = string | (string | Gate)[]

/** Streamed in the order reasoning, text, tools. `{}` is an empty answer. */
export interface Reply {
  reasoning?: Stream
  text?: Stream
  tools?: ToolCall[]
  /** Characters per chunk; 16 by default. */
  chunkSize?: number
  /** The pause before each chunk; none by default. */
  paceMs?: number
  /** Replaces the counted figures. */
  usage?: Partial<PromptUsage>
  /** In place of a clean end: drop the connection, fall silent, send broken JSON or an error, or hit the token limit. */
  end?: 'cut' | 'stall' | 'malformed' | 'error' | 'length'
  /** Holds the response's headers back, for so many milliseconds or until the gate is released. */
  headersAfter?: number | Gate
  /** An HTTP error in place of a stream. */
  error?: keyof typeof failures
}

const failures = {
  400: { status: 400, message: 'The request is not valid' },
  401: { status: 401, message: 'Authentication failed: the API key is invalid' },
  402: { status: 402, message: 'Insufficient Balance' },
  429: { status: 429, message: 'Rate limit reached' },
  451: { status: 451, message: 'The content was blocked' },
  500: { status: 500, message: 'The model server had an internal error' },
  503: { status: 503, message: 'The model server is overloaded' },
  overflow: { status: 400, message: "The request exceeds this model's maximum context length" },
}

export function sendJson(response: ServerResponse, value: object, status = 200): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value))
}

export function sendError(response: ServerResponse, { status, message }: { status: number; message: string }): void {
  sendJson(response, { error: { message } }, status)
}

export async function sendReply(response: ServerResponse, reply: Reply, encoder: Encoder): Promise<void> {
  const { headersAfter } = reply
  if (headersAfter) await (typeof headersAfter === 'number' ? sleep(headersAfter) : headersAfter.pass())
  if (reply.error) return sendError(response, failures[reply.error])
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
  const send = (events: string) => new Promise((flushed) => response.write(events, flushed))

  await send(encoder.start())
  let output = ''
  for (const piece of pieces(reply)) {
    if (response.destroyed) return
    if ('pass' in piece) {
      await piece.pass()
      continue
    }
    if (reply.paceMs) await sleep(reply.paceMs)
    output += piece.text
    await send(encoder.piece(piece))
  }

  if (reply.end === 'stall') return
  if (reply.end === 'cut') return void response.socket?.end()
  if (reply.end === 'error') return void response.end(encoder.error(failures[503].message))
  if (reply.end === 'malformed') await send('data: {"broken":\n\n')
  const reason = reply.end === 'length' ? 'length' : reply.tools?.length ? 'tools' : 'done'
  response.end(encoder.end({ reason, outputTokens: countTokens(output) }))
}

function* pieces({ reasoning = [], text = [], tools = [], chunkSize = 16 }: Reply): Generator<Gate | Piece> {
  const chunks = (whole: string) => whole.match(new RegExp(`.{1,${chunkSize}}`, 'gsu')) ?? []
  function* stream(kind: 'reasoning' | 'text', parts: Stream) {
    for (const part of [parts].flat()) {
      if (typeof part === 'string') yield* chunks(part).map((text) => ({ kind, text }))
      else yield part
    }
  }
  yield* stream('reasoning', reasoning)
  yield* stream('text', text)
  for (const [index, { name, args }] of tools.entries()) {
    yield { kind: 'call', text: name, id: `call_${randomUUID()}`, index }
    for (const text of chunks(typeof args === 'string' ? args : JSON.stringify(args))) {
      yield { kind: 'arguments', text, index }
    }
  }
}
