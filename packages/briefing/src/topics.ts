import { clipEnd, shareBudget } from '@side-assistant/progress'
import { maskSecrets } from '@side-assistant/secrets'
import { quote, section } from './quote.ts'

const LEAST_TEXT_CHARS = 12

/** By label, most important first. One with no text has nothing to tell. */
export type Topics = Record<string, string | false | undefined>

/** The topics in the sections `tag`, newest first. Their further lines are indented. */
const toldIn = (tag: string, earlier: string[]): string[] =>
  earlier.toReversed().flatMap(
    (briefing) =>
      briefing
        .split(`\n<${tag}>\n`)[1]
        ?.split(`\n</${tag}>\n`)[0]
        ?.split(/\n(?! )/) ?? [],
  )

/** Up to the end of an item, if it has several. */
function shortened(line: string, maxChars: number): string {
  if (line.length <= maxChars) return line
  if (maxChars < line.indexOf(':') + LEAST_TEXT_CHARS) return ''
  const start = clipEnd(line, maxChars - 1)
  const end = Math.max(...['\n', '; ', ', '].map((separator) => start.lastIndexOf(separator)))
  return end > start.length / 2 ? `${start.slice(0, end)} …` : start
}

/** The topics that have changed since the `earlier` briefings, in `maxChars`. One that has gone is told as "none". */
export function topicSection(tag: string, topics: Topics, maxChars: number, earlier: string[] = []): string {
  const earlierTopics = toldIn(tag, earlier)
  const lines = Object.entries(topics).flatMap(([label, text]) => {
    const told = earlierTopics.find((topic) => topic.startsWith(`${label}:`))
    const line = maskSecrets(quote(`${label}: ${text || 'none'}`.replace(': \n', ':\n')))
    return (text || told) && line !== told ? line : []
  })
  const claims = lines.map(({ length }) => length)
  // In very little room the first, which matters most, is not to be cut along with the others.
  const weights = lines.map((_, index) => (index === 0 ? 3 : 1))
  const shares = shareBudget(claims, maxChars - section(tag, ' ').length - lines.length, weights)
  return section(tag, lines.flatMap((line, index) => shortened(line, shares[index] ?? 0) || []).join('\n'))
}

/** Items on lines of their own, below a topic's label. */
export const rowsOf = (rows: string[]): string => rows.map((row) => `\n  ${row}`).join('')
