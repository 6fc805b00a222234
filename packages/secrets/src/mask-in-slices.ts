import { maskSecrets } from './mask.ts'

const SLICE_CHARS = 40_000
/** Longer than any credential with what gives it away. */
const MARGIN_CHARS = 21_000

/** Masks a long text a part at a time, and yields after each. `mask` must keep a text's length. */
export function* maskInSlices(text: string, mask: (text: string) => string = maskSecrets): Generator<void, string> {
  if (text.length <= SLICE_CHARS + MARGIN_CHARS) return mask(text)
  let masked = ''
  for (let from = 0; from < text.length; from += SLICE_CHARS) {
    const start = Math.max(from - MARGIN_CHARS, 0)
    const seen = mask(text.slice(start, from + SLICE_CHARS + MARGIN_CHARS))
    masked += seen.slice(from - start, from - start + SLICE_CHARS)
    yield
  }
  return masked
}
