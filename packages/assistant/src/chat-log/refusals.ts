import type { Input, Step, Turn } from '@side-assistant/progress'
import { SOURCE } from '../host.ts'

export const OVERFLOW = 'CONTEXT_WINDOW_EXCEEDED'
/** DSH's adapter for other providers has one code for all that it cannot place, a 422 or a content filter among them. */
const UNPLACED = 'PI_AI_ERROR'
const STATUSES = [413, 415, 422, 451].map((status) => `HTTP_${status}`)
const REFUSALS = [OVERFLOW, 'INVALID_REQUEST', 'UNSUPPORTED_CONTENT', UNPLACED, ...STATUSES]

/** The provider objects to what the request holds, and so would to every later one that held it too. */
export const isRefusal = (code = ''): boolean => REFUSALS.includes(code)

/** DSH logs no reply for a request that fails midway. */
export const wasAccepted = (step: Step, { outcome }: Turn): boolean =>
  step.replied || (outcome !== 'error' && (step.text !== '' || step.reasoning !== ''))

export const wasHeard = (turn: Turn): boolean => turn.steps.some((step) => wasAccepted(step, turn))

/** A trial sends a refused request again without one part. It is logged as a briefing that ends in its sentence. */
export const TRIALS = {
  unanswered: 'Messages that had no answer are left out. Go on with the user’s question above.',
  briefing: 'The latest briefing is left out. Go on with the user’s question above.',
  history:
    'The earlier messages of this chat are left out, since the provider refused them. Go on with the user’s question above.',
  both: 'The earlier messages of this chat and the latest briefing are left out. Go on with the user’s question above.',
}
export type Trial = keyof typeof TRIALS

type Part = Exclude<Trial, 'both'>

export const goesWithout = (trial: Trial | undefined, part: Part): boolean => trial === part || trial === 'both'

export const trialOf = ({ source, text }: Input): Trial | undefined =>
  source === SOURCE && text.startsWith('<briefing')
    ? (Object.keys(TRIALS) as Trial[]).find((trial) => text.endsWith(TRIALS[trial]))
    : undefined

/** The trials of a turn that have helped, or still may. */
export function standingTrialsOf(turn: Turn): Input[] {
  const trials = turn.inputs.filter(trialOf)
  return trials.filter(
    ({ step: number }, at) =>
      trials[at + 1]?.step !== number &&
      (!turn.outcome || turn.steps.some((step) => step.number === number && wasAccepted(step, turn))),
  )
}

export const didWithout = (turn: Turn, part: Part): boolean =>
  standingTrialsOf(turn).some((it) => goesWithout(trialOf(it), part))
