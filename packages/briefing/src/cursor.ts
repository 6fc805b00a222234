import type { Timeline } from '@side-assistant/progress'
import type { History } from './options.ts'

/**
 * How far a briefing went. It is kept in the briefing's own first line, because DSH's log migrations renumber
 * events and refuse extra keys.
 */
export interface Cursor {
  step: number
  /** That step was still running, so the next briefing tells it again. */
  unfinished: boolean
  /** Set on a briefing that stands alone and tells the run from its start; the others tell only what changed. */
  history?: string
}

const OPENING = /^<briefing through="turn \d+ step (\d+)"( unfinished)?(?: history="(\w+)" whole)?[ >]/

export function openingOf({ turns, steps }: Timeline, history: History | undefined): string {
  const unfinished = steps.at(-1)?.done === false ? ' unfinished' : ''
  return `<briefing through="turn ${turns.length} step ${steps.length}"${unfinished}${history ? ` history="${history}" whole` : ''}>\n`
}

/** Undefined if the text is no briefing on a readable session. */
export function cursorOf(briefing: string): Cursor | undefined {
  const match = OPENING.exec(briefing)
  return match ? { step: Number(match[1]), unfinished: Boolean(match[2]), history: match[3] } : undefined
}

/** The first step that a briefing did not tell to its end. */
export function unseenAfter(briefing = ''): number {
  const cursor = cursorOf(briefing)
  return cursor ? cursor.step + (cursor.unfinished ? 0 : 1) : 1
}

/** The earlier briefings that a new one can build on, from the last that stood alone. None if it must start over. */
export function standingOf(earlier: string[], { steps }: Timeline, history: History): string[] {
  const cursors = earlier.map(cursorOf)
  const start = cursors.findLastIndex((cursor) => cursor?.history)
  const last = cursors.at(-1)
  // A crash can take the main session's last steps with it.
  const holds = last !== undefined && last.step <= steps.length
  return holds && cursors[start]?.history === history ? earlier.slice(start) : []
}
