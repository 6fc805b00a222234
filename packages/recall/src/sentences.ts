/** A longer line is cut into pieces, so that words far apart do not count as being together. */
const MAX_SENTENCE_CHARS = 200
const SENTENCE_END = /[\n。！？；]|[.!?] /

/** The sentence or line that starts at `start`, with the mark that ends it. */
export function sentenceAt(text: string, start: number): string {
  const ahead = sliceWhole(text, start, start + MAX_SENTENCE_CHARS)
  const end = SENTENCE_END.exec(ahead)
  if (end) return ahead.slice(0, end.index + end[0].length)
  if (start + ahead.length === text.length) return ahead
  // A word that is cut in two cannot be found.
  return (/^.+[\s,;，、]/s.exec(ahead) ?? /^.+[^\w.-]/s.exec(ahead))?.[0] ?? ahead
}

/** Whether `at` is between two sentences, as opposed to within a line that was cut into pieces. */
export function endsSentence(text: string, at: number): boolean {
  if (at === 0 || at === text.length) return true
  return SENTENCE_END.test(text.charAt(at - 1)) || SENTENCE_END.exec(text.slice(at - 2, at))?.[0].length === 2
}

/** As `slice`, with each end moved back out of a surrogate pair, so that neighbouring slices still join up. */
export function sliceWhole(text: string, start: number, end: number): string {
  const whole = (at: number) => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at)
  return text.slice(whole(start), whole(end))
}
