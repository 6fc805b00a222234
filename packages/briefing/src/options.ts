import type { Timeline } from '@side-assistant/progress'
import type { Hit } from '@side-assistant/recall'
import type { HostFacts } from './facts.ts'

const HISTORIES = ['digest', 'transcript', 'none'] as const
export type History = (typeof HISTORIES)[number]

/** What a question that a button asks is about, so that nothing is guessed from its wording. */
export type Subject =
  /** The steps that the user missed. Without `to`, up to now. */
  | { kind: 'away'; from: number; to?: number }
  /** Steps that the user has picked. */
  | { kind: 'steps'; from: number; to?: number }
  /** The call that waits, or waited, for the user. */
  | { kind: 'request'; callId?: string }

export interface BriefOptions {
  question: string
  /** The most that the result's `length` may be, but for the two below. A later briefing takes less. */
  maxChars?: number
  /** What a pending request may take on top of that, to be whole. */
  requestChars?: number
  /** What a transcript takes on top of that, in place of a share. */
  transcriptChars?: number
  /** The briefings that the model can still see, oldest first. With them, this one tells only what has changed. */
  earlier?: string[]
  subject?: Subject
  history?: History
  host?: HostFacts
  /** What recall's `matches` gives for the question, from a caller that keeps an index of its own. */
  hits?: Hit[]
}

/** Less holds hardly more than the delimiters. */
export const LEAST_CHARS = 200

export function requireCount(name: string, value: unknown, least: number): void {
  if (value === undefined || (Number.isInteger(value) && Number(value) >= least)) return
  throw new RangeError(`${name} must be a whole number of at least ${least}, not ${JSON.stringify(value)}`)
}

export function checkTimeline(timeline: Timeline): void {
  if (!Array.isArray(timeline?.steps)) throw new TypeError('timeline must be what foldTimeline gives')
}

export function checkOptions(options: BriefOptions): void {
  if (typeof options?.question !== 'string') throw new TypeError('question must be a string')
  const { maxChars, requestChars, transcriptChars, history, subject, earlier } = options
  requireCount('maxChars', maxChars, LEAST_CHARS)
  requireCount('requestChars', requestChars, 0)
  requireCount('transcriptChars', transcriptChars, 0)
  if (history !== undefined && !HISTORIES.includes(history)) {
    throw new RangeError(`history must be one of ${HISTORIES.join(', ')}, not ${JSON.stringify(history)}`)
  }
  if (earlier !== undefined && !(Array.isArray(earlier) && earlier.every((text) => typeof text === 'string'))) {
    throw new TypeError('earlier must be a list of strings')
  }
  if (subject === undefined || subject?.kind === 'request') return
  if (subject?.kind !== 'away' && subject?.kind !== 'steps')
    throw new RangeError('subject.kind must be away, steps or request')
  requireCount('subject.from', subject.from ?? null, 1)
  requireCount('subject.to', subject.to, subject.from)
}
