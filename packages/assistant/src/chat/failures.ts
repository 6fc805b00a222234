import type { Turn } from '@side-assistant/progress'
import type { Failure } from '@side-assistant/protocol'

export const INTERRUPTED: Failure = { code: 'interrupted', message: 'DSH stopped before this was answered.' }
export const STOPPED: Failure = { code: 'stopped', message: 'Stopped.' }

/** Why a turn that is over gave no whole answer; undefined if it gave one. */
export function failureOf(turn: Turn | undefined): Failure | undefined {
  switch (turn?.outcome) {
    case 'completed':
      return turn.steps.some((step) => step.text.trim())
        ? undefined
        : { code: 'empty', message: 'The model gave no answer.' }
    case 'aborted':
      return STOPPED
    case 'error':
      return turn.error ?? { message: 'The request failed.' }
    case 'max-tokens':
      return { code: 'max-tokens', message: 'The answer reached the model’s output limit.' }
    case 'blocked':
      return { code: 'blocked', message: 'Another plugin blocked the request.' }
    default:
      return INTERRUPTED
  }
}
