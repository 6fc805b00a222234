import type { Action, Check } from '@side-assistant/oversight'
import type { Timeline } from '@side-assistant/progress'
import type { Shorten } from '../shorten.ts'

/** What every note of one story is written from. */
export interface Scene {
  timeline: Timeline
  shorten: Shorten
  /** No more of any one text is read. */
  maxChars: number
  /** The same for a command or a result, of which less is read with age. */
  readChars(age: number): number
  /** How many steps old a step counts as. */
  ageOf(step: number): number
  isLatest(step: number): boolean
  hasPending: boolean
  /** By step. */
  checks: Map<number, Check[]>
  actions: Map<number, Action[]>
}
