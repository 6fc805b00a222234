import * as v from 'valibot'

const Text = v.looseObject({ type: v.literal('text'), text: v.string() })
const Image = v.looseObject({ type: v.literal('image') })
const Block = v.variant('type', [
  Text,
  Image,
  v.looseObject({ type: v.literal('thinking'), thinking: v.string() }),
  v.looseObject({ type: v.literal('tool_use'), id: v.string(), name: v.string(), input: v.unknown() }),
  v.looseObject({ type: v.literal('tool_result'), content: v.array(v.variant('type', [Text, Image])) }),
])
export type Block = v.InferOutput<typeof Block>

const Message = v.object({ role: v.picklist(['system', 'user', 'assistant']), content: v.array(Block) })
export type Message = v.InferOutput<typeof Message>

/** A request in the Messages protocol. Parsing drops what DSH sends beside it, such as the session's log. */
export const Request = v.object({
  model: v.string(),
  max_tokens: v.number(),
  thinking: v.optional(v.unknown()),
  output_config: v.optional(v.unknown()),
  system: v.optional(v.string()),
  tools: v.optional(v.array(v.looseObject({ name: v.string(), description: v.string(), input_schema: v.unknown() }))),
  messages: v.array(Message),
})
export type Request = v.InferOutput<typeof Request>

export const say = (role: Message['role'], text: string): Message => ({ role, content: [{ type: 'text', text }] })
