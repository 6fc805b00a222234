import { substanceOf } from '@side-assistant/progress'

/** What a reply comes to, for a place that shows no Markdown. */
export const gistOf = (reply: string): string => substanceOf(reply).replace(/(\*\*)?`([^`]+)`\1/g, '$2')
