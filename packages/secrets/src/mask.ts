import { CUT_SHORT } from './cut-short.ts'
import { FORMATS } from './formats.ts'
import { LAYOUTS } from './layouts.ts'
import { NAMED } from './named.ts'
import { type Finder, merged, type Span } from './span.ts'

/** Where a text has credentials, in order. */
export const findSecrets = (text: string, more: Finder[] = []): Span[] =>
  merged([...FORMATS, ...NAMED, ...LAYOUTS, ...CUT_SHORT, ...more].flatMap((find) => find(text)))

/** The text with `*` for each character of a credential. Its length and lines stay, so a place in one is a place in the other. */
export function maskSecrets(text: string, more: Finder[] = []): string {
  let masked = ''
  for (const { from, to } of findSecrets(text, more)) {
    masked += text.slice(masked.length, from) + text.slice(from, to).replace(/[^\r\n]/g, '*')
  }
  return masked + text.slice(masked.length)
}
