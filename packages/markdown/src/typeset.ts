import katex from 'katex'
import katexStyles from 'katex/dist/katex.min.css'
import type { Typeset } from './contexts.ts'

/**
 * The page has a KaTeX of another version, so these rules must reach only our formulas. Nested, the `@font-face` rules
 * are void, and the page's KaTeX fonts are used.
 */
export const typesetStyles = `.sa-md-formula{${katexStyles}}`

/** `render` builds elements and parses no HTML. Without `trust`, it makes no link, image, class or style of the author's. */
export const typeset: Typeset = (tex, element, displayMode) =>
  katex.render(tex, element, { displayMode, strict: 'ignore', trust: false, maxSize: 20 })
