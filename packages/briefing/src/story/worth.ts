/** What the user typed is worth more than this, and all else less. */
export const TYPED = 10
/** In a run that does not fit whole, what is worth less is left out even if there is room. */
export const FILLER = 0.03
/** For what is always told, room permitting. */
export const CERTAIN = 5

interface Curve {
  /** Of the opening, in the newest step. */
  worth: number
  /** The worth halves at this age, in steps, and after this many characters. */
  steps: number
  chars: number
}

/** What each kind of text is worth. Questions are mostly about what was just said, run or printed. */
const CURVES = {
  unfinished: { worth: 3, steps: 1, chars: 200 },
  reply: { worth: 2, steps: 150, chars: 250 },
  narration: { worth: 1, steps: 4, chars: 300 },
  description: { worth: 0.6, steps: 4, chars: 100 },
  thought: { worth: 0.25, steps: 2, chars: 150 },
  command: { worth: 0.8, steps: 3, chars: 150 },
  call: { worth: 0.4, steps: 3, chars: 100 },
  failure: { worth: 1.2, steps: 3, chars: 100 },
  output: { worth: 0.6, steps: 3, chars: 120 },
  report: { worth: 0.8, steps: 15, chars: 200 },
  change: { worth: 0.25, steps: 1, chars: 150 },
  reading: { worth: 0.06, steps: 2, chars: 100 },
  notice: { worth: 0.3, steps: 8, chars: 100 },
  /** The summary that a run starts with is all that is known of the time before. */
  prologue: { worth: 0.4, steps: 100, chars: 300 },
  summary: { worth: 0.15, steps: 300, chars: 500 },
  pasted: { worth: 0.6, steps: 15, chars: 200 },
} satisfies Record<string, Curve>

export type Kind = keyof typeof CURVES

/** Just enough to be told, and the newer first. */
export const spareWorth = (age: number): number => FILLER * (1 + 1 / (100 + age))

/** A note that is told at all has about a sentence. */
const OPENING_CHARS = 60

/** `least` is what the opening is worth at any age. */
export function worthOf(kind: Kind, age: number, { least = 0, share = 1 } = {}): (shownChars: number) => number {
  const { worth, steps, chars } = CURVES[kind]
  const top = (worth * share) / (1 + age / steps)
  return (shown) => (shown < OPENING_CHARS ? Math.max(top, least) : top / (1 + shown / chars))
}
