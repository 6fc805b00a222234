const ELLIPSIS = '…'
/** Enough context to find where a character starts: the longest emoji takes 15 code units. */
const LOOK_BEHIND = 64
/** A character or a row of flags that is longer than this may be cut anywhere. */
const REACH = 1024

let segmenter: Intl.Segmenter | undefined

function characterAt(text: string, index: number): { start: number; end: number } {
  segmenter ??= new Intl.Segmenter()
  const found = segmenter.segment(text).containing(index)
  return found ? { start: found.index, end: found.index + found.segment.length } : { start: index, end: index }
}

/** Two printable ASCII characters never join, which spares most cuts the segmenter. */
const isPlainCut = (text: string, cut: number) => cut < 1 || /^[ -~]{2}$/.test(text.slice(cut - 1, cut + 1))

const isFlagUnit = (unit: number) => unit === 0xd83c || (unit >= 0xdde6 && unit <= 0xddff)

function head(text: string, length: number): string {
  return text.slice(0, isPlainCut(text, length) ? length : characterAt(text.slice(0, length + 2), length).start)
}

function tail(text: string, length: number): string {
  const cut = text.length - length
  if (isPlainCut(text, cut)) return text.slice(cut)
  let from = Math.max(0, cut - LOOK_BEHIND)
  // The halves of flags pair up from the start of their row.
  while (from > Math.max(cut - REACH, 0) && isFlagUnit(text.charCodeAt(from))) from--
  return text.slice(from + characterAt(text.slice(from, cut + REACH), cut - from - 1).end)
}

function clip(text: string, max: number, headShare: number): string {
  if (text.length <= max) return text
  if (!(max >= 1)) return ''
  const room = Math.floor(max) - ELLIPSIS.length
  const headLength = Math.ceil(room * headShare)
  return head(text, headLength) + ELLIPSIS + tail(text, room - headLength)
}

/** Keeps the start. Like the other clips, it gives a `length` of at most `max`, with `…` at a cut between characters. */
export function clipEnd(text: string, max: number): string {
  return clip(text, max, 1)
}

/** Keeps the end. */
export function clipStart(text: string, max: number): string {
  return clip(text, max, 0)
}

/** Keeps the start and the end. */
export function clipMiddle(text: string, max: number): string {
  return clip(text, max, 0.5)
}

/** Collapses white space and clips, by default keeping the start. */
export function oneLine(text: string, max: number, clipWith = clipEnd): string {
  // The first clip bounds the work, with slack for the white space that is about to go.
  const flat = clipWith(text, max * 4 + 256).replace(/\s+/g, ' ')
  return clipWith(flat.trim(), max)
}

/** Markdown without the lines that open and close its code blocks. */
export const withoutFences = (text: string): string => text.replace(/^[ \t>]*(?:`{3,}|~{3,})[^`\n]*$\n?/gm, '')
