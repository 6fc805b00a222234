/** Long enough for a fact and its context; short enough that indexing or scoring one takes well under a millisecond. */
const PASSAGE_CHARS = 3000
/** So that a sentence across a cut is whole in one of the two. */
const OVERLAP_CHARS = 240

export const passageCount = (text: string): number =>
  Math.max(Math.ceil((text.length - OVERLAP_CHARS) / PASSAGE_CHARS), 1)

export const passageOf = (text: string, index: number): string =>
  sliceWhole(text, index * PASSAGE_CHARS, (index + 1) * PASSAGE_CHARS + OVERLAP_CHARS)

/** As `slice`, with each end moved back out of a surrogate pair, so that neighbouring slices still join up. */
export function sliceWhole(text: string, start: number, end: number): string {
  const whole = (at: number) => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at)
  return text.slice(whole(start), whole(end))
}
