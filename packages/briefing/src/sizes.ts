/** Of a first briefing, in characters. */
export const FIRST_CHARS = 24_000

/** A later briefing has this share of a first one, and gains for each new step past the usual. */
const LATER = { share: 0.22, usualSteps: 6, sharePerStep: 1 / 60 }

/** The most that a part may take of the room that the parts before it leave. The story gets the rest. */
export const SHARES = { pending: 0.7, state: 0.3, list: 0.04, record: 0.13, away: 0.3, matches: 0.13, thought: 0.15 }

export function laterChars(firstChars: number, newSteps: number): number {
  return firstChars * Math.min(LATER.share + LATER.sharePerStep * Math.max(newSteps - LATER.usualSteps, 0), 1)
}
