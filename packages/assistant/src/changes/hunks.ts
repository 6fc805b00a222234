import { clipEnd, type FileDiff } from '@side-assistant/progress'
import type { Hunk } from '@side-assistant/protocol'
import { compare, countLines } from './compare.ts'

/** Of one diff. */
const MOST = { lines: 2000, chars: 300_000 }
const LINE_CHARS = 1000

interface Diff {
  hunks: Hunk[]
  /** Its share of the work and of the size that one reply may have. */
  cost: number
}

function diffOf(before: string, after: string): Diff {
  const compared = compare(before, after, MOST.lines)
  let { omitted } = compared
  const used = { lines: 0, chars: 0 }
  const shown = compared.hunks.flatMap((hunk): Hunk | [] => {
    const lines: string[] = []
    for (const line of hunk.lines) {
      if (used.lines >= MOST.lines || used.chars >= MOST.chars) break
      lines.push(clipEnd(line, LINE_CHARS))
      used.lines++
      used.chars += Math.min(line.length, LINE_CHARS)
    }
    omitted += hunk.lines.length - lines.length
    return lines.length > 0 ? { ...hunk, lines } : []
  })
  return {
    hunks: omitted > 0 ? [...shown, { lines: [], omitted }] : shown,
    cost: Math.max(compared.cost, used.lines / MOST.lines / 2, used.chars / MOST.chars),
  }
}

export const hunksBetween = (before: string, after: string): Hunk[] => diffOf(before, after).hunks

const known = new WeakMap<FileDiff, Diff>()

/** An edit as the log has it. That is a piece of a file, so its line numbers are not known. */
function diffOfEdit(edit: FileDiff): Diff {
  const kept = known.get(edit)
  if (kept) return kept
  const { hunks, cost } = diffOf(edit.oldText ?? '', edit.newText)
  const unnumbered = hunks.map(({ lines, omitted }) =>
    edit.isOldTextUnknown && !omitted
      ? { lines: lines.map((line) => ` ${line.slice(1)}`), isOldTextUnknown: true }
      : { lines, omitted },
  )
  known.set(edit, { hunks: unnumbered, cost })
  return { hunks: unnumbered, cost }
}

export const hunksOfEdit = (edit: FileDiff): Hunk[] => diffOfEdit(edit).hunks

/** So that a reply holds at most 500 edits, however small. */
const LEAST_COST = 0.002

/** The diffs of one reply. Once it is full, an edit is no longer compared, and only its lines are counted. */
export class DiffBudget {
  #left = 1

  get isSpent(): boolean {
    return this.#left <= 0
  }

  hunksOf(edits: FileDiff[]): Hunk[] {
    const hunks: Hunk[] = []
    let omitted = 0
    for (const edit of edits) {
      if (this.isSpent) omitted += countLines(edit.oldText ?? '') + countLines(edit.newText)
      else {
        const diff = diffOfEdit(edit)
        hunks.push(...diff.hunks)
        this.#left -= Math.max(diff.cost, LEAST_COST)
      }
    }
    return omitted > 0 ? [...hunks, { lines: [], omitted }] : hunks
  }
}
