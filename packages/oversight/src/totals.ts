import type { Step } from '@side-assistant/progress'

/** Of the finished steps. A figure that the log gives for no step is absent. */
export interface Totals {
  /** The time spent in steps, waits for the user included. */
  workedMs?: number
  /** `input` leaves out what was read from the cache. */
  tokens?: { input: number; cached: number; output: number }
  /** How many steps the tokens leave out, because their usage was not logged. */
  uncountedSteps: number
}

export function addStep(totals: Totals, { startedAt, endedAt, usage }: Step): Totals {
  const { workedMs, tokens = { input: 0, cached: 0, output: 0 }, uncountedSteps } = totals
  const isTimed = startedAt !== undefined && endedAt !== undefined
  return {
    workedMs: isTimed ? (workedMs ?? 0) + endedAt - startedAt : workedMs,
    tokens: usage
      ? {
          input: tokens.input + usage.inputTokens,
          cached: tokens.cached + usage.cacheReadTokens,
          output: tokens.output + usage.outputTokens,
        }
      : totals.tokens,
    uncountedSteps: uncountedSteps + (usage ? 0 : 1),
  }
}
