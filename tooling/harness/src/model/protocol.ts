import type { PromptUsage } from './prefix-cache.ts'
import type { Body } from './request.ts'

/** The start of a tool call, or some more of the reasoning, the text or that call's arguments. */
export type Piece =
  | { kind: 'reasoning' | 'text'; text: string }
  | { kind: 'call'; text: string; id: string; index: number }
  | { kind: 'arguments'; text: string; index: number }

export interface Ending {
  reason: 'done' | 'tools' | 'length'
  outputTokens: number
}

/** Each method gives server-sent events, as text. */
export interface Encoder {
  start(): string
  piece(piece: Piece): string
  end(ending: Ending): string
  error(message: string): string
}

/** How one release of DSH talks to its provider. */
export interface Protocol {
  parse(raw: string): { body: Body; sessionLog?: unknown }
  encoder(model: string, usage: PromptUsage): Encoder
}
