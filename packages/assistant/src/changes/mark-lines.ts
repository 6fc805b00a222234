import { diffArrays } from 'diff'
import { anchorsOf, placesOf } from './anchors.ts'

/** Comparing costs the square of the lines that differ, and more where lines repeat. It holds up the host meanwhile. */
export const MOST_COMPARISONS = 120_000
/** What starting to compare two pieces costs, in comparisons. */
const START_COST = 20

class TooCostly extends Error {}

const areSame = (left: string[], right: string[]) =>
  left.length === right.length && left.every((line, at) => line === right[at])

/**
 * The lines of both texts in order, each after a `-`, a `+` or a space. The pieces between anchors are compared apart,
 * so a lockfile's scattered changes cost their sum. A piece that there is no time for is marked as replaced.
 */
export function markLines(before: string[], after: string[]): { marked: string[]; comparisons: number } {
  const [inBefore, inAfter] = [placesOf(before), placesOf(after)]
  let comparisons = 0
  function comparator(left: string, right: string) {
    if (++comparisons > MOST_COMPARISONS) throw new TooCostly()
    return left === right
  }

  function commonTo(left: string[], right: string[]): string[] {
    if (areSame(left, right)) return left
    if (left.length === 0 || right.length === 0 || comparisons > MOST_COMPARISONS) return []
    comparisons += START_COST
    try {
      const parts = diffArrays(left, right, { comparator })
      return parts.flatMap(({ added, removed, value }) => (added || removed ? [] : value))
    } catch (error) {
      if (error instanceof TooCostly) return []
      throw error
    }
  }

  // Most lines that differ are in one text alone, and need no comparing.
  const left = before.filter((line) => inAfter.has(line))
  const right = after.filter((line) => inBefore.has(line))
  const anchors = areSame(left, right) ? [] : anchorsOf(inBefore, inAfter)
  const common: string[] = []
  let [leftFrom, rightFrom] = [0, 0]
  for (const anchor of [...anchors, undefined]) {
    const leftTo = anchor === undefined ? left.length : left.indexOf(anchor, leftFrom)
    const rightTo = anchor === undefined ? right.length : right.indexOf(anchor, rightFrom)
    for (const line of commonTo(left.slice(leftFrom, leftTo), right.slice(rightFrom, rightTo))) common.push(line)
    if (anchor !== undefined) common.push(anchor)
    leftFrom = leftTo + 1
    rightFrom = rightTo + 1
  }
  return { marked: around(common, before, after), comparisons }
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
