/** How `grep -r`, `rg`, `git grep` and `Select-String` begin a match, or with `-12-` a line beside one. */
const SOURCE = /^((?:[a-z]:)?[^:\n]{1,260}?)(?::|-\d+-)/i

const sourceOf = (line: string) => SOURCE.exec(line)?.[1]

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value)
  if (Array.isArray(value)) return value.map((it) => mapTexts(it, change))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, mapTexts(it, change)]))
}

/** What may be the files whose lines a command printed. Each shell tool shapes its result differently. */
export function sourcesIn(result: unknown): string[] {
  const sources = new Set<string>()
  mapTexts(result, (text) => {
    for (const source of text.split('\n').map(sourceOf)) if (source) sources.add(source)
    return text
  })
  return [...sources]
}

export const withoutLinesOf = (result: unknown, sources: string[]): unknown =>
  mapTexts(result, (text) =>
    text
      .split('\n')
      .filter((line) => !sources.some((source) => line.startsWith(`${source}:`) || line.startsWith(`${source}-`)))
      .join('\n'),
  )
