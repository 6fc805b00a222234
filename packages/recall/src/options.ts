import { HIT_KINDS, type HitKind } from './parts.ts'
import type { Filter } from './rank.ts'

export interface SearchOptions {
  limit?: number
  /** The most that an excerpt takes, its marks of a cut included. */
  excerptChars?: number
  /** The first and the last step to search, both included. They may lie beyond the session's end. */
  from?: number
  to?: number
  kinds?: readonly HitKind[]
}

export function requireCount(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least) return
  throw new RangeError(`${name} must be a whole number of at least ${least}, not ${value}`)
}

export function filterOf({ from = 1, to, kinds = HIT_KINDS }: SearchOptions): Filter {
  requireCount('from', from, 1)
  if (to !== undefined) requireCount('to', to, 1)
  if (to !== undefined && to < from) throw new RangeError(`from (${from}) must not be after to (${to})`)
  if (!Array.isArray(kinds) || kinds.length === 0 || kinds.some((kind) => !HIT_KINDS.includes(kind))) {
    throw new RangeError(`kinds must list one or more of ${HIT_KINDS.join(', ')}, not ${JSON.stringify(kinds)}`)
  }
  return (step, kind) => step >= from && step <= (to ?? step) && kinds.includes(kind)
}
