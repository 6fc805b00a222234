import type { Timeline } from '@side-assistant/progress'
import type { Failure } from './failures.ts'
import { ledgerOf } from './ledger.ts'
import type { StepRange } from './range.ts'
import type { Action, Check } from './reading.ts'
import type { Stall } from './stalls.ts'
import { addStep, type Totals } from './totals.ts'

const entriesOf = (timeline: Timeline) => [...ledgerOf(timeline).entries.values()]

/** Every test, build and lint run, oldest first. One that its line never reached is left out. */
export const checksOf = (timeline: Timeline): Check[] =>
  entriesOf(timeline).flatMap(({ checks }) => checks.map(({ run: _, ...check }) => check))

/** Everything that is hard to take back, oldest first. One that was rejected or never reached is left out. */
export const actionsOf = (timeline: Timeline): Action[] => entriesOf(timeline).flatMap(({ actions }) => actions)

/** Every stall of the run, in the order in which they began. */
export const stallsOf = (timeline: Timeline): Stall[] =>
  ledgerOf(timeline)
    .stalls.all.map((stall) => ({ ...stall }))
    .sort((a, b) => a.from - b.from)

/** What failed and has not been made good, oldest first. Of repeats, only the latest is listed. */
export const openFailuresOf = (timeline: Timeline): Failure[] => ledgerOf(timeline).failures.open(timeline.steps.length)

export function totalsOf(timeline: Timeline, range?: StepRange): Totals {
  if (!range || (range.from === 1 && range.to >= timeline.steps.length)) return ledgerOf(timeline).totals
  const finished = timeline.steps.slice(range.from - 1, range.to).filter(({ done }) => done)
  return finished.reduce(addStep, { uncountedSteps: 0 })
}

/** Reads what is new now, which the next question would otherwise wait for. Tells how much the record holds. */
export function updateRecord(timeline: Timeline): { checks: number; actions: number } {
  return { ...ledgerOf(timeline).counts }
}
