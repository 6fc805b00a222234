import { sliceWhole } from './sentences.ts'

/** Gives a text of the same length, with whatever must not be shown replaced. */
export type Mask = (text: string) => string

/** How much a mask sees on each side of what is shown, to know what it is part of. */
const CONTEXT_CHARS = 4000

/** A well-formed stretch of a text that splits no character. */
export function shownOf(text: string, from: number, to: number, mask: Mask | undefined): string {
  if (!mask) return sliceWhole(text, from, to).toWellFormed()
  const start = Math.max(from - CONTEXT_CHARS, 0)
  return sliceWhole(mask(text.slice(start, to + CONTEXT_CHARS)), from - start, to - start).toWellFormed()
}
