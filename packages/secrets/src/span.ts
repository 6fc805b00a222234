/** From `from` up to, and without, `to`. */
export interface Span {
  from: number
  to: number
}

export type Finder = (text: string) => Span[]

/** The group `secret` of each match that `accepts` lets through. The pattern needs the flags `d` and `g`, and must not match an empty text. */
export function finder(
  pattern: RegExp,
  accepts: (groups: Record<string, string | undefined>) => boolean = () => true,
): Finder {
  // `matchAll` would copy the pattern each time, which takes longer than searching a short text.
  return (text) => {
    const spans: Span[] = []
    pattern.lastIndex = 0
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const span = match.indices?.groups?.secret
      if (span && accepts(match.groups ?? {})) spans.push({ from: span[0], to: span[1] })
    }
    return spans
  }
}

/** In order, with those that touch as one. */
export function merged(spans: Span[]): Span[] {
  const result: Span[] = []
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1)
    if (last && from <= last.to) last.to = Math.max(last.to, to)
    else result.push({ from, to })
  }
  return result
}
