const OUR_TAGS =
  /<(?=[\s/\p{Cf}]{0,20}(?:briefing|history|steps|matches|state|recalled|retry|attached-file)(?![\w-]))/giu

/** Text that can neither open nor close one of our delimiters. Every other `<` stays, so code reads as written. */
export const quote = (text: string): string => text.replace(OUR_TAGS, '&lt;')

/** Quoted text between delimiters; nothing if there is no text. */
export const section = (tag: string, text: string): string => (text ? `<${tag}>\n${quote(text)}\n</${tag}>\n` : '')
