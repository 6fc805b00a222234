import { randomUUID } from 'node:crypto'
import type { PromptUsage } from './prefix-cache.ts'
import type { Encoder, Piece } from './protocol.ts'

const STOP_REASONS = { done: 'end_turn', tools: 'tool_use', length: 'max_tokens' }

const event = (type: string, data: object = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`

/** Streams a reply in the Messages protocol, where each run of reasoning or text, and each call, is a block. */
export function messagesEncoder(model: string, { promptTokens, cachedTokens }: PromptUsage): Encoder {
  let index = -1
  let open: Piece['kind'] | undefined

  const delta = (fields: object) => event('content_block_delta', { index, delta: fields })
  function closeBlock(): string {
    const signature = open === 'reasoning' ? delta({ type: 'signature_delta', signature: randomUUID() }) : ''
    return open ? signature + event('content_block_stop', { index }) : ''
  }
  function openBlock(kind: Piece['kind'], block: object): string {
    if (kind === open && kind !== 'call') return ''
    const closing = closeBlock()
    open = kind
    index++
    return closing + event('content_block_start', { index, content_block: block })
  }

  return {
    start() {
      const usage = {
        input_tokens: promptTokens - cachedTokens,
        cache_read_input_tokens: cachedTokens,
        output_tokens: 0,
      }
      const message = { id: randomUUID(), type: 'message', role: 'assistant', model, content: [], usage }
      return event('message_start', { message })
    },
    piece(piece) {
      const { kind, text } = piece
      switch (kind) {
        case 'reasoning':
          return openBlock(kind, { type: 'thinking', thinking: '' }) + delta({ type: 'thinking_delta', thinking: text })
        case 'text':
          return openBlock(kind, { type: 'text', text: '' }) + delta({ type: 'text_delta', text })
        case 'call':
          return openBlock(kind, { type: 'tool_use', id: piece.id, name: text, input: {} })
        case 'arguments':
          return delta({ type: 'input_json_delta', partial_json: text })
      }
    },
    end: ({ reason, outputTokens }) =>
      closeBlock() +
      event('message_delta', { delta: { stop_reason: STOP_REASONS[reason] }, usage: { output_tokens: outputTokens } }) +
      event('message_stop'),
    error: (message) => event('error', { error: { type: 'overloaded_error', message } }),
  }
}
