import { diffArrays } from 'diff'
import { anchorsOf } from './anchors.ts'

/** Comparing costs the square of the lines that differ, and more where lines repeat. It holds up the host meanwhile. */
export const MOST_COMPARISONS = 120_000
/** What starting to compare two pieces costs, in comparisons. */
const START_COST = 20

class TooCostly extends Error {}

function sharedWith(lines: string[], others: string[]): string[] {
  const known = new Set(others)
  return lines.filter((line) => known.has(line))
}

/**
 * The lines of both texts in order, each after a `-`, a `+` or a space. The pieces between anchors are compared apart,
 * so a lockfile's scattered changes cost their sum. A piece that there is no time for is marked as replaced.
 */
export function markLines(before: string[], after: string[]): { marked: string[]; comparisons: number } {
  let comparisons = 0
  function comparator(left: string, right: string) {
    if (++comparisons > MOST_COMPARISONS) throw new TooCostly()
    return left === right
  }

  function commonTo(old: string[], now: string[]): string[] {
    if (old.length === now.length && old.every((line, at) => line === now[at])) return old
    if (old.length === 0 || now.length === 0 || comparisons > MOST_COMPARISONS) return []
    comparisons += START_COST
    try {
      // Most lines that differ are in one text alone, and need no comparing.
      const parts = diffArrays(sharedWith(old, now), sharedWith(now, old), { comparator })
      return parts.flatMap(({ added, removed, value }) => (added || removed ? [] : value))
    } catch (error) {
      if (error instanceof TooCostly) return []
      throw error
    }
  }

  const marked: string[] = []
  let [oldFrom, nowFrom] = [0, 0]
  for (const [oldTo, nowTo] of [...anchorsOf(before, after), [before.length, after.length] as const]) {
    if (oldFrom < oldTo || nowFrom < nowTo) {
      const [old, now] = [before.slice(oldFrom, oldTo), after.slice(nowFrom, nowTo)]
      markAround(commonTo(old, now), old, now, marked)
    }
    if (oldTo < before.length) marked.push(` ${before[oldTo]}`)
    oldFrom = oldTo + 1
    nowFrom = nowTo + 1
  }
  return { marked, comparisons }
}

function markAround(common: string[], before: string[], after: string[], marked: string[]): void {
  let [old, now] = [0, 0]
  // The last round takes what is left of each.
  for (const line of [...common, undefined]) {
    for (; old < before.length && before[old] !== line; old++) marked.push(`-${before[old]}`)
    for (; now < after.length && after[now] !== line; now++) marked.push(`+${after[now]}`)
    if (line !== undefined) marked.push(` ${line}`)
    old++
    now++
  }
}
