import type { IncomingHttpHeaders } from 'node:http'
import * as v from 'valibot'

const Part = v.looseObject({ type: v.string(), text: v.optional(v.string()) })
const WireMessage = v.looseObject({
  role: v.picklist(['system', 'user', 'assistant', 'tool']),
  content: v.union([v.string(), v.array(Part)]),
})
const Body = v.looseObject({
  model: v.string(),
  messages: v.array(WireMessage),
  tools: v.optional(v.array(v.looseObject({ function: v.looseObject({ name: v.string() }) })), []),
  thinking: v.optional(v.object({ type: v.string() })),
  reasoning_effort: v.optional(v.string()),
})

/** A message as it was sent, plus `text`: its content without images. */
export type Message = v.InferOutput<typeof WireMessage> & { text: string }

export interface ModelRequest {
  sessionId: string
  /** Whether a side assistant's session sent it. */
  side: boolean
  purpose: 'chat' | 'title' | 'compaction'
  raw: string
  body: v.InferOutput<typeof Body>
  messages: Message[]
  /** The names of the tools on offer. */
  tools: string[]
  /** The text of all messages. */
  text: string
  /** `performance.now()` on arrival. */
  at: number
  /** Whether the reply's stream was closed before its end. */
  aborted: boolean
}

export function parseRequest(headers: IncomingHttpHeaders, raw: string, at: number): ModelRequest {
  const body = v.parse(Body, JSON.parse(raw))
  const sessionId = String(headers['x-deepseek-harness-session-id'] ?? '')
  const messages = body.messages.map((message) => ({ ...message, text: textOf(message.content) }))
  return {
    sessionId,
    side: sessionId.startsWith('side-'),
    purpose: purposeOf(headers, messages),
    raw,
    body,
    messages,
    tools: body.tools.map((tool) => tool.function.name),
    text: messages.map((message) => message.text).join('\n'),
    at,
    aborted: false,
  }
}

function textOf(content: Message['content']): string {
  return typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('')
}

function purposeOf(headers: IncomingHttpHeaders, [first]: Message[]): ModelRequest['purpose'] {
  if (headers['x-deepseek-harness-compact']) return 'compaction'
  // No header marks a title request; only its system prompt does.
  return first?.role === 'system' && first.text.startsWith('Create a concise title') ? 'title' : 'chat'
}
