import * as v from 'valibot'
import type { Files } from './files.ts'
import { messagesEncoder } from './messages-encoder.ts'
import type { Protocol } from './protocol.ts'
import type { Body } from './request.ts'

const Text = v.object({ type: v.literal('text'), text: v.string() })
const Image = v.object({
  type: v.literal('image'),
  source: v.variant('type', [
    v.object({ type: v.literal('base64'), media_type: v.string(), data: v.string() }),
    v.object({ type: v.literal('file'), file_id: v.string() }),
  ]),
})
const Block = v.variant('type', [
  Text,
  Image,
  v.object({ type: v.literal('thinking'), thinking: v.string() }),
  v.object({ type: v.literal('tool_use'), id: v.string(), name: v.string(), input: v.unknown() }),
  v.object({ type: v.literal('tool_result'), tool_use_id: v.string(), content: v.array(v.union([Text, Image])) }),
  v.object({ type: v.picklist(['tool_addition', 'tool_removal']), tool: v.object({ name: v.string() }) }),
])
const Request = v.looseObject({
  model: v.string(),
  system: v.optional(v.string()),
  messages: v.array(v.object({ role: v.picklist(['system', 'user', 'assistant']), content: v.array(Block) })),
  tools: v.optional(v.array(v.looseObject({ name: v.string(), input_schema: v.unknown() })), []),
  thinking: v.optional(v.object({ type: v.string() })),
  output_config: v.optional(v.object({ effort: v.string() })),
})

type Block = v.InferOutput<typeof Block>
type Message = Body['messages'][number]

/** The Messages protocol, which DSH 0.2 speaks. A request is read into the shape of Chat Completions. */
export function messagesProtocol(files: Files): Protocol {
  function partOf(block: Block) {
    if (block.type !== 'image') return block
    const { source } = block
    const url =
      source.type === 'file' ? files.dataUrl(source.file_id) : `data:${source.media_type};base64,${source.data}`
    return { type: 'image_url', image_url: { url } }
  }

  /** DSH joins neighbouring messages of one role, so each block is given back as a message. */
  function messagesOf({ role, content }: { role: Message['role']; content: Block[] }): Message[] {
    if (role === 'assistant') return [assistantMessage(content)]
    return content.map((block) =>
      block.type === 'tool_result'
        ? { role: 'tool', tool_call_id: block.tool_use_id, content: block.content.map(partOf) }
        : { role, content: block.type === 'text' ? block.text : [partOf(block)] },
    )
  }

  return {
    parse(raw) {
      const request = v.parse(Request, JSON.parse(raw))
      const { model, system, messages, tools, thinking, output_config } = request
      const body: Body = {
        model,
        messages: [...(system ? [{ role: 'system' as const, content: system }] : []), ...messages.flatMap(messagesOf)],
        tools: tools.map(({ input_schema: parameters, ...tool }) => ({ function: { ...tool, parameters } })),
        thinking,
        reasoning_effort: output_config?.effort,
      }
      return { body, sessionLog: request.dsh_session_log }
    },
    encoder: messagesEncoder,
  }
}

function assistantMessage(blocks: Block[]): Message {
  const reasoning = blocks.flatMap((block) => (block.type === 'thinking' ? block.thinking : []))
  const calls = blocks.flatMap((block) =>
    block.type === 'tool_use'
      ? { id: block.id, type: 'function', function: { name: block.name, arguments: JSON.stringify(block.input) } }
      : [],
  )
  return {
    role: 'assistant',
    content: blocks.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    ...(reasoning.length > 0 && { reasoning_content: reasoning.join('') }),
    ...(calls.length > 0 && { tool_calls: calls }),
  }
}
