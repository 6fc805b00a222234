/** Characters of one answer that are read as Markdown. The rest is shown as plain text. */
export const MAX_TEXT = 200_000
/** What a line and a table cell count toward `MAX_TEXT` at least, since each becomes an element however short. */
export const LINE_COST = 20
export const CELL_COST = 5
/** Link definitions that reach beyond their own piece. */
export const MAX_LINKS = 200

// Past any of these, one paragraph, quote, top-level list item or table row is shown as plain text.
export const MAX_PIECE = 16_000
export const MAX_DEPTH = 32
/** Emphasis, link, tag and escape marks in one run of text: matching them is quadratic. */
export const MAX_MARKS = 600
/** How many times over the lexer may read a piece. */
export const MAX_REREADS = 64

/** A stretch of code that is longer, or has a longer line, is not coloured. */
export const MAX_COLOURED = 6000
export const MAX_COLOURED_LINE = 500

/** A longer formula is shown as written. */
export const MAX_FORMULA = 4000
/** More are typeset in later tasks. */
export const FORMULAS_AT_ONCE = 100
