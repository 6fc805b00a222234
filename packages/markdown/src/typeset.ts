import katex from 'katex'
import katexStyles from 'katex/dist/katex.min.css'
import type { Typeset } from './contexts.ts'

/**
 * The page has a KaTeX of another version, so these rules must reach only our formulas. Nested, the `@font-face` rules
 * are void, and the page's KaTeX fonts are used.
 */
export const typesetStyles = `.sa-md-formula{${katexStyles}}`

/** With a macro or a count of columns, a few characters can ask for millions of elements, and KaTeX bounds neither. */
const UNBOUNDED = /\\(?:[gex]?def|(?:new|renew|provide)command)(?![A-Za-z])|align(?:ed)?at\*?\s*\}\s*\{[^}]{3}/

/** `render` builds elements and parses no HTML. Without `trust`, it makes no link, image, class or style of the author's. */
export const typeset: Typeset = (tex, element, displayMode) => {
  if (UNBOUNDED.test(tex)) throw new RangeError()
  katex.render(tex, element, { displayMode, strict: 'ignore', trust: false, maxSize: 20 })
}
