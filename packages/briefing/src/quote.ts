import type { Sliced } from '@side-assistant/progress'
import { maskInSlices, maskSecrets } from '@side-assistant/secrets'

const OUR_TAGS =
  /<(?=[\s/\p{Cf}]{0,20}(?:briefing|history|outline|steps|record|matches|state|time|pending|away|recalled|retry|attached-file)(?![\w-]))/giu

/** Well-formed text that can neither open nor close one of our delimiters. Every other `<` stays, so code reads as written. */
export const quote = (text: string): string => text.toWellFormed().replace(OUR_TAGS, '&lt;')

const delimited = (tag: string, text: string) => (text ? `<${tag}>\n${text}\n</${tag}>\n` : '')

/** As long as `section` makes it, but not masked, which is most of the work. */
export const draftSection = (tag: string, text: string): string => delimited(tag, quote(text))

/** As `section`, for a text of any length. */
export function* longSection(tag: string, text: string): Sliced<string> {
  return delimited(tag, yield* maskInSlices(quote(text)))
}

/** Quoted text between delimiters, with its credentials masked; nothing if there is no text. */
export const section = (tag: string, text: string): string => delimited(tag, maskSecrets(quote(text)))
