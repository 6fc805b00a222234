import { clipEnd, type FileDiff } from '@side-assistant/progress'
import type { Hunk } from '@side-assistant/protocol'
import { structuredPatch } from 'diff'

/** Comparing costs the square of the lines that differ, and holds up the host meanwhile. */
const MAX_EDITS = 1000
const MAX_LINES = 2000
const LINE_CHARS = 1000

const linesOf = (text: string) => (text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : [])
const ended = (lines: string[]) => lines.map((line) => `${line}\n`).join('')

function compared(before: string[], after: string[]): Hunk[] {
  const patch =
    before.length > 0 &&
    after.length > 0 &&
    structuredPatch('', '', ended(before), ended(after), '', '', { context: 3, maxEditLength: MAX_EDITS })
  if (patch) return patch.hunks.map(({ newStart, lines }) => ({ line: newStart, lines }))
  const lines = [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)]
  return lines.length > 0 ? [{ lines }] : []
}

/** Line endings do not count. Texts that differ in very many lines are shown as one replacing the other. */
export function hunksBetween(before: string, after: string): Hunk[] {
  const hunks = compared(linesOf(before), linesOf(after))
  let room = MAX_LINES
  const shown = hunks.flatMap((hunk): Hunk | [] => {
    const lines = hunk.lines.slice(0, Math.max(room, 0))
    room -= hunk.lines.length
    const clipped = lines.map((line) => (line.length > LINE_CHARS ? clipEnd(line, LINE_CHARS) : line))
    return lines.length > 0 ? { ...hunk, lines: clipped } : []
  })
  return room < 0 ? [...shown, { lines: [], omitted: -room }] : shown
}

const known = new WeakMap<FileDiff, Hunk[]>()

/** An edit as the log has it. That is a piece of a file, so its line numbers are not known. */
export function hunksOfEdit(edit: FileDiff): Hunk[] {
  const hunks =
    known.get(edit) ??
    hunksBetween(edit.oldText ?? '', edit.newText).map(({ lines, omitted }) =>
      edit.isOldTextUnknown && !omitted
        ? { lines: lines.map((line) => ` ${line.slice(1)}`), isOldTextUnknown: true }
        : { lines, omitted },
    )
  known.set(edit, hunks)
  return hunks
}
