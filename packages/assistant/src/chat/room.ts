import type { Timeline } from '@side-assistant/progress'
import { BYTES_PER_TOKEN, type ModelChoice, tokensIn } from '@side-assistant/protocol'
import type { Host } from '../host.ts'

/** The most of a model's context that one text of ours may fill. The rest is for the prompt, the chat and the answer. */
const SHARES = { briefing: 0.25, verbatimBriefing: 0.4, toolResult: 0.125 }
const LEAST_CHARS = 1000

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

/** DSH 0.2 compacts a smaller context only once it has overflowed, when the request for a summary is too large as well. */
const SMALL_TOKENS = 100_000
/** Past this, a further briefing and its answer may not fit. */
const CROWDED = { beforeQuestion: 0.55, beforeAnswer: 0.7 }

/** Whether a chat must be compacted now, while its model can still read all of it. */
export function isCrowded({ contextTokens }: ModelRoom, { steps }: Timeline): boolean {
  const { usage, calls = [] } = steps.findLast((step) => step.usage) ?? {}
  if (!usage || contextTokens >= SMALL_TOKENS) return false
  const share = calls.length > 0 ? CROWDED.beforeAnswer : CROWDED.beforeQuestion
  const results = tokensIn(calls.map(({ result }) => result?.text).join(''))
  return usage.inputTokens + usage.cacheReadTokens + usage.outputTokens + results > contextTokens * share
}

/** What `write` gives for the largest budget, up to `wantedChars`, at which it fits the model. */
export async function fitted(
  { contextTokens }: ModelRoom,
  kind: keyof typeof SHARES,
  wantedChars: number,
  write: (maxChars: number) => string | Promise<string>,
): Promise<string> {
  const tokens = contextTokens * SHARES[kind]
  for (let chars = Math.min(wantedChars, tokens * BYTES_PER_TOKEN); ; ) {
    const text = await write(Math.max(Math.floor(chars), LEAST_CHARS))
    const excess = tokensIn(text) / tokens
    if (excess <= 1 || chars <= LEAST_CHARS) return text
    chars = (0.95 * Math.min(chars, text.length)) / excess
  }
}
