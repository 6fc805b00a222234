import { maskSecrets } from '@side-assistant/secrets'

const OUR_TAGS =
  /<(?=[\s/\p{Cf}]{0,20}(?:briefing|history|outline|steps|record|matches|state|time|pending|away|recalled|retry|attached-file)(?![\w-]))/giu

/** Well-formed text that can neither open nor close one of our delimiters. Every other `<` stays, so code reads as written. */
export const quote = (text: string): string => text.toWellFormed().replace(OUR_TAGS, '&lt;')

/** Quoted text between delimiters, with its credentials masked; nothing if there is no text. */
export const section = (tag: string, text: string): string =>
  text ? `<${tag}>\n${maskSecrets(quote(text))}\n</${tag}>\n` : ''
