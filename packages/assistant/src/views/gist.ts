import { substanceOf, withoutFences } from '@side-assistant/progress'

/** What a reply comes to, for a place that shows no Markdown. */
export const gistOf = (reply: string): string =>
  withoutFences(substanceOf(reply)).replace(/(\*\*)?(`{1,3})([^`]+)\2\1/g, '$3')
