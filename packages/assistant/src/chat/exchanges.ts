import { type Input, oneLine, type Timeline, type Turn } from '@side-assistant/progress'
import { maskSecrets } from '@side-assistant/secrets'
import { retriedQuestionOf } from './messages.ts'

export interface LoggedExchange {
  id: string
  question?: Input
  /** The latest attempt at an answer. */
  turn: Turn
}

/** An assistant's turns as the user sees them: a retry takes the place of the attempt that failed. */
export function listExchanges(timeline: Timeline): LoggedExchange[] {
  const exchanges = new Map<string, LoggedExchange>()
  for (const turn of timeline.turns) {
    if (turn.inputs.length === 0) continue
    const question = turn.inputs.find((input) => input.human)
    const id = question?.id ?? turn.inputs.map(retriedQuestionOf).find(Boolean) ?? `turn-${turn.number}`
    exchanges.set(id, { id, question: question ?? exchanges.get(id)?.question, turn })
  }
  return [...exchanges.values()]
}

export const isLogged = (timeline: Timeline, messageId: string): boolean =>
  timeline.inputs.findLast((input) => input.id === messageId) !== undefined

/** Quoted lines are passed over, since the user's own words say more. */
export const titleOf = (question: string): string =>
  oneLine(maskSecrets(question.replace(/^>.*$/gm, '').trim() || question).replace(/\*{4,}/g, '***'), 60)
