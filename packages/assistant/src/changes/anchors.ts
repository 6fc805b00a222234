/** A line's place in the old text and in the new. */
export type Anchor = [old: number, now: number]

const REPEATED = -1

function placesOf(lines: string[]): Map<string, number> {
  const places = new Map<string, number>()
  for (const [at, line] of lines.entries()) places.set(line, places.has(line) ? REPEATED : at)
  return places
}

interface Chain {
  anchor: Anchor
  earlier?: Chain
}

/** Of the lines that each text has once, the most that both have in the same order. */
export function anchorsOf(before: string[], after: string[]): Anchor[] {
  const inAfter = placesOf(after)
  /** For each length, the chain that ends earliest in the new text. */
  const chains: Chain[] = []
  for (const [line, old] of placesOf(before)) {
    const now = inAfter.get(line) ?? REPEATED
    if (old === REPEATED || now === REPEATED) continue
    let low = 0
    for (let high = chains.length; low < high; ) {
      const middle = (low + high) >>> 1
      if ((chains[middle]?.anchor[1] ?? 0) < now) low = middle + 1
      else high = middle
    }
    chains[low] = { anchor: [old, now], earlier: low > 0 ? chains[low - 1] : undefined }
  }
  const anchors: Anchor[] = []
  for (let chain = chains.at(-1); chain; chain = chain.earlier) anchors.push(chain.anchor)
  return anchors.reverse()
}
