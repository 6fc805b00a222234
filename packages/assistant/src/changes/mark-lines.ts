import { diffArrays } from 'diff'

/** Comparing costs the square of the lines that differ, and more where lines repeat. It holds up the host meanwhile. */
export const MOST_COMPARISONS = 120_000

class TooCostly extends Error {}

function sharedWith(lines: string[], others: string[]): string[] {
  const known = new Set(others)
  return lines.filter((line) => known.has(line))
}

/** The lines of both texts in order, each after a `-`, a `+` or a space. Without `marked`, that took too long. */
export function markLines(before: string[], after: string[]): { marked?: string[]; comparisons: number } {
  let comparisons = 0
  function comparator(left: string, right: string) {
    if (++comparisons > MOST_COMPARISONS) throw new TooCostly()
    return left === right
  }
  try {
    // Most lines that differ are in one text alone, and need no comparing.
    const parts = diffArrays(sharedWith(before, after), sharedWith(after, before), { comparator })
    const common = parts.flatMap(({ added, removed, value }) => (added || removed ? [] : value))
    return { marked: around(common, before, after), comparisons }
  } catch (error) {
    if (error instanceof TooCostly) return { comparisons }
    throw error
  }
}

function around(common: string[], before: string[], after: string[]): string[] {
  const marked: string[] = []
  let [old, now] = [0, 0]
  // The last round takes what is left of each.
  for (const line of [...common, undefined]) {
    for (; old < before.length && before[old] !== line; old++) marked.push(`-${before[old]}`)
    for (; now < after.length && after[now] !== line; now++) marked.push(`+${after[now]}`)
    if (line !== undefined) marked.push(` ${line}`)
    old++
    now++
  }
  return marked
}
