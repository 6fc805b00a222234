import type { Timeline, Turn } from '@side-assistant/progress'
import type { Failure } from '@side-assistant/protocol'
import { type ChatLog, INTERRUPTED, type QuestionState } from '../state/questions.ts'
import { listExchanges } from './exchanges.ts'

export const failed = (failure: Failure) => ({ state: 'failed', failure }) as const

/** `inTurn` says that a turn with no end is really running, rather than left by a crash. */
export function stateOfTurn(turn: Turn | undefined, inTurn: boolean): QuestionState {
  switch (turn?.outcome) {
    case undefined:
      return inTurn ? { state: 'running' } : failed(INTERRUPTED)
    case 'completed':
      return turn.steps.some((step) => step.text.trim())
        ? { state: 'answered' }
        : failed({ code: 'empty', message: 'The model gave no answer.' })
    case 'aborted':
      return { state: 'stopped' }
    case 'error':
      return failed(turn.error ?? { message: 'The request failed.' })
    case 'max-tokens':
      return failed({ code: 'max-tokens', message: 'The answer reached the model’s output limit.' })
    case 'blocked':
      return failed({ code: 'blocked', message: 'Another plugin blocked the request.' })
    default:
      return failed(INTERRUPTED)
  }
}

export const chatLogOf = (side: Timeline, inTurn = false): ChatLog => ({
  holds: (attempt) => side.inputs.findLast(({ id }) => id === attempt) !== undefined,
  stateOf(question) {
    const exchange = listExchanges(side).find(({ id }) => id === question)
    return exchange && stateOfTurn(exchange.turn, inTurn)
  },
})
