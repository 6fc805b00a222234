import type { Input, Timeline } from '@side-assistant/progress'
import type { HistoryMode } from '@side-assistant/protocol'
import { SOURCE } from '../host.ts'

/**
 * How far a briefing went. It is kept in the briefing's own first line, because DSH's log migrations renumber
 * events and refuse extra keys.
 */
export interface Cursor {
  step: number
  /** That step was still running, so the next briefing tells it again. */
  unfinished: boolean
  /** Set on a briefing that stands alone; the others tell only what changed. */
  history?: string
}

const OPENING = /^<briefing through="turn \d+ step (\d+)"( unfinished)?(?: history="(\w+)")?>/

export function openingOf(main: Timeline, history: HistoryMode | undefined): string {
  const unfinished = main.steps.at(-1)?.done === false ? ' unfinished' : ''
  const through = `turn ${main.turns.length} step ${main.steps.length}`
  return `<briefing through="${through}"${unfinished}${history ? ` history="${history}"` : ''}>\n`
}

export const isBriefing = (input: Input): boolean => input.source === SOURCE && input.text.startsWith('<briefing')

export function cursorOf(input: Input): Cursor | undefined {
  const match = input.source === SOURCE && OPENING.exec(input.text)
  return match ? { step: Number(match[1]), unfinished: Boolean(match[2]), history: match[3] } : undefined
}
