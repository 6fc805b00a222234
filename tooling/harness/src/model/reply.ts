import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Gate } from './gate.ts'
import { countTokens, type PromptUsage } from './prefix-cache.ts'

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
  /** In place of a clean end: drop the connection, fall silent, send broken JSON, or hit the token limit. */
  end?: 'cut' | 'stall' | 'malformed' | 'length'
  /** An HTTP error in place of a stream. */
  error?: keyof typeof failures
}

const failures = {
  401: { status: 401, message: 'Authentication failed: the API key is invalid' },
  429: { status: 429, message: 'Rate limit reached' },
  500: { status: 500, message: 'The model server had an internal error' },
  overflow: { status: 400, message: "The request exceeds this model's maximum context length" },
}

export function sendError(response: ServerResponse, { status, message }: { status: number; message: string }): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }))
}

export async function sendReply(response: ServerResponse, reply: Reply, prompt: PromptUsage): Promise<void> {
  if (reply.error) return sendError(response, failures[reply.error])
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
  const send = (data: string) => new Promise((flushed) => response.write(`data: ${data}\n\n`, flushed))

  let output = ''
  for (const piece of pieces(reply)) {
    if (response.destroyed) return
    if ('pass' in piece) {
      await piece.pass()
      continue
    }
    if (reply.paceMs) await sleep(reply.paceMs)
    output += piece.text
    await send(JSON.stringify({ choices: [{ index: 0, delta: piece.delta }] }))
  }

  if (reply.end === 'stall') return
  if (reply.end === 'cut') return void response.socket?.end()
  if (reply.end === 'malformed') await send('{"choices":[{"delta":')
  const { promptTokens, cachedTokens } = { ...prompt, ...reply.usage }
  const finish = reply.tools?.length ? 'tool_calls' : 'stop'
  await send(
    JSON.stringify({
      choices: [{ index: 0, delta: {}, finish_reason: reply.end === 'length' ? 'length' : finish }],
      usage: {
        prompt_tokens: promptTokens,
        prompt_cache_hit_tokens: cachedTokens,
        completion_tokens: countTokens(output),
      },
    }),
  )
  response.end('data: [DONE]\n\n')
}

function* pieces({
  reasoning,
  text,
  tools = [],
  chunkSize = 16,
}: Reply): Generator<Gate | { text: string; delta: object }> {
  const chunks = (whole: string) => whole.match(new RegExp(`.{1,${chunkSize}}`, 'gsu')) ?? []
  for (const [field, stream = []] of Object.entries({ reasoning_content: reasoning, content: text })) {
    for (const part of [stream].flat()) {
      if (typeof part === 'string') yield* chunks(part).map((text) => ({ text, delta: { [field]: text } }))
      else yield part
    }
  }
  for (const [index, { name, args }] of tools.entries()) {
    const opening = { index, id: `call_${randomUUID()}`, type: 'function', function: { name, arguments: '' } }
    yield { text: name, delta: { tool_calls: [opening] } }
    for (const text of chunks(typeof args === 'string' ? args : JSON.stringify(args))) {
      yield { text, delta: { tool_calls: [{ index, function: { arguments: text } }] } }
    }
  }
}
