import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import * as v from 'valibot'
import { countTokens } from './prefix-cache.ts'
import type { Reply } from './reply.ts'
import type { ModelRequest } from './request.ts'

// Later DSH releases speak only the Messages protocol. This is as much of it as the smoke test needs: plain text.

const Body = v.object({
  model: v.string(),
  system: v.optional(v.unknown(), ''),
  messages: v.array(v.unknown()),
  tools: v.optional(v.array(v.object({ name: v.string() })), []),
})

export function asChatCompletion(raw: string): string {
  const { model, system, messages, tools } = v.parse(Body, JSON.parse(raw))
  return JSON.stringify({
    model,
    messages: [{ role: 'system', content: system }, ...messages],
    tools: tools.map((tool) => ({ function: tool })),
  })
}

export function sendMessage(response: ServerResponse, request: ModelRequest, reply: string | Reply): void {
  const { text, tools } = typeof reply === 'string' ? { text: reply } : reply
  if (typeof text !== 'string' || tools) throw new Error('only plain text can be sent over the Messages protocol')
  const usage = { input_tokens: countTokens(request.text), output_tokens: 0 }
  const message = {
    id: randomUUID(),
    type: 'message',
    role: 'assistant',
    model: request.body.model,
    content: [],
    usage,
  }
  const events = [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: countTokens(text) } },
    { type: 'message_stop' },
  ]
  response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
}
