import type { IncomingHttpHeaders } from 'node:http'
import * as v from 'valibot'
import type { Protocol } from './protocol.ts'

const Part = v.looseObject({
  type: v.string(),
  text: v.optional(v.string()),
  image_url: v.optional(v.looseObject({ url: v.string() })),
})
const WireMessage = v.looseObject({
  role: v.picklist(['system', 'user', 'assistant', 'tool']),
  content: v.union([v.string(), v.array(Part)]),
})
export const Body = v.looseObject({
  model: v.string(),
  messages: v.array(WireMessage),
  tools: v.optional(v.array(v.looseObject({ function: v.looseObject({ name: v.string() }) })), []),
  thinking: v.optional(v.object({ type: v.string() })),
  reasoning_effort: v.optional(v.string()),
})

export type Body = v.InferOutput<typeof Body>

/** A message of `body`, plus `text`: its content without images. */
export type Message = v.InferOutput<typeof WireMessage> & { text: string }

export interface ModelRequest {
  sessionId: string
  /** Whether a side assistant's session sent it. */
  side: boolean
  purpose: 'chat' | 'title' | 'compaction'
  /** As it was sent. */
  raw: string
  /** What the model reads, in the shape of Chat Completions whichever protocol brought it. */
  body: Body
  /** The events of its session that DSH 0.2 uploaded with it. */
  sessionLog?: unknown
  messages: Message[]
  /** The names of the tools on offer. */
  tools: string[]
  /** As `data:` URLs. */
  images: string[]
  /** The text of all messages. */
  text: string
  /** `performance.now()` on arrival. */
  at: number
  /** Whether the reply's stream was closed before its end. */
  aborted: boolean
}

export function parseRequest(protocol: Protocol, headers: IncomingHttpHeaders, raw: string, at: number): ModelRequest {
  const { body, sessionLog } = protocol.parse(raw)
  const sessionId = String(headers['x-deepseek-harness-session-id'] ?? '')
  const messages = body.messages.map((message) => ({ ...message, text: textOf(message.content) }))
  return {
    sessionId,
    side: sessionId.startsWith('side-'),
    purpose: purposeOf(headers, messages),
    raw,
    body,
    sessionLog,
    messages,
    tools: body.tools.map((tool) => tool.function.name),
    images: messages.flatMap(({ content }) => imagesOf(content)),
    text: messages.map((message) => message.text).join('\n'),
    at,
    aborted: false,
  }
}

function textOf(content: Message['content']): string {
  return typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('')
}

function imagesOf(content: Message['content']): string[] {
  return typeof content === 'string' ? [] : content.flatMap((part) => part.image_url?.url ?? [])
}

function purposeOf(headers: IncomingHttpHeaders, [first]: Message[]): ModelRequest['purpose'] {
  if (headers['x-deepseek-harness-compact']) return 'compaction'
  // No header marks a title request; only its system prompt does.
  return first?.role === 'system' && first.text.startsWith('Create a concise title') ? 'title' : 'chat'
}
