// Formulas pass through the lexer in disguise: their marks are swapped for Unicode noncharacters and swapped back
// for display. Unlike a lexer extension, this also keeps a line of `=` or `- x` in a formula from starting a block.
const OPEN = '\ufdd0'
const CLOSE = '\ufdd1'
const MARKS = '\\*_~[]<>&#+-=.:@)|'
const FIRST_MARK = 0xfdd2
const NONCHARACTERS = /[\ufdd0-\ufdef]/g

// No formula holds a backtick, a fence or a blank line, so none can reach out of a piece of code.
const BODY = /(?:(?!\n\s*\n|~~~|(?<!\\)\\[[(])[^`])/.source
const FORMULA = new RegExp(
  String.raw`(?<!\\)(?:\$\$${BODY}+?\$\$|\\\[${BODY}+?\\\]|\\\(${BODY}+?\\\)` +
    // A display formula that is still open.
    String.raw`|(?<![^\n])(?:\$\$|\\\[)\n${BODY}*` +
    // Pandoc's rule, which leaves prices alone: no space inside either dollar, and no digit after the last.
    String.raw`|\$(?![\s$])[^\n$\x60]+(?<![\s\\])\$(?!\w))`,
  'g',
)

/** A bare `|` is left to end a table's cell. */
export function hideFormulas(source: string): string {
  return source
    .replace(NONCHARACTERS, '\ufffd')
    .replace(FORMULA, (formula) => OPEN + formula.replace(/\n[ >]*|(?<=\\)\||[^|]/g, hideMark) + CLOSE)
}

function hideMark(text: string): string {
  const index = MARKS.indexOf(text)
  return index < 0 ? text : String.fromCharCode(FIRST_MARK + index)
}

/** The text as it was written. */
export function reveal(text: string): string {
  return text.replace(NONCHARACTERS, (hidden) => MARKS[hidden.charCodeAt(0) - FIRST_MARK] ?? '')
}

/** Prose at the even positions, formulas at the odd ones. */
export function splitFormulas(text: string): string[] {
  return text.split(/\ufdd0([^\ufdd1]*)/).map(reveal)
}
