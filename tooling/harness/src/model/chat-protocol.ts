import * as v from 'valibot'
import type { Piece, Protocol } from './protocol.ts'
import { Body } from './request.ts'

const FINISH_REASONS = { done: 'stop', tools: 'tool_calls', length: 'length' }

const event = (data: object) => `data: ${JSON.stringify(data)}\n\n`

function deltaOf(piece: Piece): object {
  switch (piece.kind) {
    case 'reasoning':
      return { reasoning_content: piece.text }
    case 'text':
      return { content: piece.text }
    case 'call': {
      const { index, id, text: name } = piece
      return { tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] }
    }
    case 'arguments':
      return { tool_calls: [{ index: piece.index, function: { arguments: piece.text } }] }
  }
}

/** Chat Completions, which DSH 0.1.0-rc.8 speaks. */
export const chatProtocol: Protocol = {
  parse: (raw) => ({ body: v.parse(Body, JSON.parse(raw)) }),
  encoder: (_model, { promptTokens, cachedTokens }) => ({
    start: () => '',
    piece: (piece) => event({ choices: [{ index: 0, delta: deltaOf(piece) }] }),
    end: ({ reason, outputTokens }) =>
      `${event({
        choices: [{ index: 0, delta: {}, finish_reason: FINISH_REASONS[reason] }],
        usage: { prompt_tokens: promptTokens, prompt_cache_hit_tokens: cachedTokens, completion_tokens: outputTokens },
      })}data: [DONE]\n\n`,
    error: (message) => event({ error: { message } }),
  }),
}
