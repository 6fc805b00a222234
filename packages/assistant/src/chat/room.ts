import type { ModelChoice } from '@side-assistant/protocol'
import type { Host } from '../host.ts'

/** The most of a model's context that one text of ours may fill. The rest is for the prompt, the chat and the answer. */
const SHARES = { briefing: 0.25, verbatimBriefing: 0.4, toolResult: 0.125 }
/** Three bytes are about a token, of code and of Chinese alike. */
const BYTES_PER_TOKEN = 3
const LEAST_CHARS = 1000

export const tokensIn = (text: string): number => new TextEncoder().encode(text).length / BYTES_PER_TOKEN

/** What we must know of the model that a question goes to. */
export interface ModelRoom {
  contextTokens: number
  takesImages: boolean
}

/** A model that the host does not know fails its question anyway, with the provider's own words. */
export async function roomOf(host: Host, model: ModelChoice): Promise<ModelRoom> {
  const described = await host.describeModel(model).catch(() => undefined)
  return {
    contextTokens: described?.contextTokens ?? Number.POSITIVE_INFINITY,
    takesImages: described?.images ?? false,
  }
}

/** What `write` gives for the largest budget, up to `wantedChars`, at which it fits the model. */
export function fitted(
  { contextTokens }: ModelRoom,
  kind: keyof typeof SHARES,
  wantedChars: number,
  write: (maxChars: number) => string,
): string {
  const tokens = contextTokens * SHARES[kind]
  for (let chars = Math.min(wantedChars, tokens * BYTES_PER_TOKEN); ; ) {
    const text = write(Math.max(Math.floor(chars), LEAST_CHARS))
    const excess = tokensIn(text) / tokens
    if (excess <= 1 || chars <= LEAST_CHARS) return text
    chars = (0.95 * Math.min(chars, text.length)) / excess
  }
}
