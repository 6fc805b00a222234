/** Chinese needs no space after a word. A longer name or a path goes on in Latin letters, digits or these signs. */
const COMMAND = /^\/(?:side|btw)(?![\p{Script=Latin}\d_/-]|[.:]\w)[:：,，]?/iu

/** The start of `line` that addresses the side chat, as it was typed. */
export const commandIn = (line: string): string | undefined => COMMAND.exec(line.trimStart())?.[0]
