import { type Input, oneLine, type Timeline, type Turn } from '@side-assistant/progress'
import { maskAllSecrets } from '@side-assistant/secrets/secretlint'
import { retriedQuestionOf } from './messages.ts'

export interface LoggedExchange {
  id: string
  question?: Input
  /** The latest attempt at an answer. */
  turn: Turn
  /** The attempts before it, oldest first. */
  earlier: Turn[]
}

/** An assistant's turns as the user sees them: a retry takes the place of the attempt that failed. */
export function listExchanges(timeline: Timeline): LoggedExchange[] {
  const exchanges = new Map<string, LoggedExchange>()
  for (const turn of timeline.turns) {
    if (turn.inputs.length === 0) continue
    const question = turn.inputs.find((input) => input.human)
    const id = question?.id ?? turn.inputs.map(retriedQuestionOf).find(Boolean) ?? `turn-${turn.number}`
    const known = exchanges.get(id)
    const earlier = known ? [...known.earlier, known.turn] : []
    exchanges.set(id, { id, question: question ?? known?.question, turn, earlier })
  }
  return [...exchanges.values()]
}

/** Quoted lines are passed over, since the user's own words say more. */
export const titleOf = (question: string): string =>
  oneLine(maskAllSecrets(question.replace(/^>.*$/gm, '').trim() || question).replace(/\*{4,}/g, '***'), 60)
