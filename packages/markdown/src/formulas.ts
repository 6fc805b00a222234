// Formulas pass through the lexer in disguise: their marks are swapped for Unicode noncharacters and swapped back
// for display. Unlike a lexer extension, this also keeps a line of `=` or `- x` in a formula from starting a block.
const OPEN = '\ufdd0'
const CLOSE = '\ufdd1'
const MARKS = '\\*_~[]<>&#+-=.:@)|'
const FIRST_MARK = 0xfdd2
const NONCHARACTERS = /[\ufdd0-\ufdef]/g

// No formula holds a backtick, a fence or a blank line, so none can reach out of a piece of code.
const BODY = /(?:(?!\n\s*\n|~~~|(?<!\\)\\[[(])[^`])/.source
/** Shell variables and prices end so before the next dollar, as in `$HOME/$(pwd)`. No formula does. */
const CUT_OFF = String.raw`[\s/:([]|\*\*`
const FORMULA = new RegExp(
  // `\[1\]` is a word in escaped brackets.
  String.raw`(?<!\\)(?:\$\$${BODY}+?\$\$|\\\[(?![A-Za-z\d\u4e00-\u9fff]+\\\])${BODY}+?\\\]|\\\(${BODY}+?\\\)` +
    // A display formula that is still open.
    String.raw`|(?<![^\n])(?:\$\$|\\\[)\n${BODY}*` +
    // Spaces inside both dollars, around one letter or around what has a sign of TeX.
    String.raw`|(?<![\w$]|\d )\$ (?:[A-Za-z]|(?=[^\n$]*[\\^_=])[^\n$\x60]+) \$(?![\w{(]| ?\d)` +
    // After Pandoc's rule, which leaves prices alone. A word may touch a dollar only as in `m$^2$` and `$n$th`.
    String.raw`|(?<!(?<!\S)\$|\w(?!\$[\\^_]))\$(?![\s$])(?:\\[^\n\x60]|[^\n$\x60\\])+(?<!${CUT_OFF})\$(?:(?![\w{])|(?=(?:th|s)\b)))`,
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
