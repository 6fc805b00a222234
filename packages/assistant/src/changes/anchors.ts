const REPEATED = -1

/** Where each line of a text is, unless it is repeated. */
export type Places = Map<string, number>

export function placesOf(lines: string[]): Places {
  const places: Places = new Map()
  for (const [at, line] of lines.entries()) places.set(line, places.has(line) ? REPEATED : at)
  return places
}

interface Chain {
  line: string
  /** In the new text. */
  place: number
  earlier?: Chain
}

/** Of the lines that each text has once, the most that both have in the same order. */
export function anchorsOf(inBefore: Places, inAfter: Places): string[] {
  /** For each length, the chain that ends earliest in the new text. */
  const chains: Chain[] = []
  for (const [line, old] of inBefore) {
    const now = inAfter.get(line) ?? REPEATED
    if (old === REPEATED || now === REPEATED) continue
    let low = 0
    for (let high = chains.length; low < high; ) {
      const middle = (low + high) >>> 1
      if ((chains[middle]?.place ?? 0) < now) low = middle + 1
      else high = middle
    }
    chains[low] = { line, place: now, earlier: low > 0 ? chains[low - 1] : undefined }
  }
  const anchors: string[] = []
  for (let chain = chains.at(-1); chain; chain = chain.earlier) anchors.push(chain.line)
  return anchors.reverse()
}
