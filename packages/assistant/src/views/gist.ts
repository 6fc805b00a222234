import { substanceOf } from '@side-assistant/progress'

/** What a reply comes to, for a place that shows no Markdown. */
export const gistOf = (reply: string): string =>
  substanceOf(reply)
    .replace(/^`{3,}\w*$/gm, '')
    .replace(/(\*\*)?(`{1,3})([^`]+)\2\1/g, '$3')
