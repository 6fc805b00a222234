import type { Input, Step, Timeline, Turn } from '@side-assistant/progress'
import { type LeftOut, SOURCE } from '../host.ts'
import { listExchanges } from './exchanges.ts'

const OVERFLOW = 'CONTEXT_WINDOW_EXCEEDED'
const REFUSALS = [OVERFLOW, 'INVALID_REQUEST', 'UNSUPPORTED_CONTENT', 'HTTP_413', 'HTTP_415', 'HTTP_422']

/** Ends the briefing that takes the place of a chat's history. */
export const AFRESH =
  'The earlier messages of this chat are left out, since the provider refused them. Go on with the user’s question above.'

/** The provider objects to what the request holds, and so would to every later one that held it too. */
export const wasRefused = (turn: Turn | undefined): boolean => REFUSALS.includes(turn?.error?.code ?? '')

/** DSH logs no reply for a request that fails midway. */
const wasAccepted = (step: Step, { outcome }: Turn) =>
  step.replied || (outcome !== 'error' && (step.text !== '' || step.reasoning !== ''))

export const wasHeard = (turn: Turn): boolean => turn.steps.some((step) => wasAccepted(step, turn))

const isOurs = ({ human, source }: Input) => human || source === SOURCE
const isSummary = ({ source }: Input) => source === 'compact' || source === 'compact-checkpoint'
const isAfresh = ({ source, text }: Input) => source === SOURCE && text.endsWith(AFRESH)
const idsOf = (inputs: Input[]) => inputs.flatMap(({ id }) => id ?? [])

/** The briefing with which a turn did without the chat's history, if that has helped or still may. */
export function freshStartOf(turn: Turn): Input | undefined {
  const start = turn.inputs.find(isAfresh)
  const hasHelped = start && turn.steps.some((step) => step.number >= start.step && wasAccepted(step, turn))
  return hasHelped || !turn.outcome ? start : undefined
}

/**
 * What a chat's model must not be sent again. After a refusal, that is all that was added since the last request which
 * the provider took. It is derived from the log, which stays whole.
 */
export function leftOutOf(side: Timeline): LeftOut {
  const [messages, results] = [new Set<string>(), new Set<string>()]
  let untried = { inputs: [] as Input[], calls: [] as string[] }
  let afresh: { turn: Turn; start: Input } | undefined
  for (const turn of side.turns) {
    const inputs = turn.inputs.filter(isOurs)
    const last = turn.steps.findLast((step) => wasAccepted(step, turn))
    if (last) untried = { inputs: [], calls: last.calls.map(({ id }) => id) }
    untried.inputs.push(...inputs.filter(({ step }) => !last || step > last.number))
    if (wasRefused(turn)) {
      for (const id of idsOf(untried.inputs.splice(0))) messages.add(id)
      for (const id of untried.calls) results.add(id)
    }
    const start = freshStartOf(turn)
    if (start) afresh = { turn, start }
    else for (const id of idsOf(inputs.filter(isAfresh))) messages.add(id)
  }
  if (!afresh) return { messages, results }

  const { turn, start } = afresh
  const asked = askedIn(side, turn)
  const history = side.inputs.slice(0, side.inputs.indexOf(start))
  for (const id of idsOf(history.filter((it) => (isOurs(it) || isSummary(it)) && !asked.includes(it)))) messages.add(id)
  const opening = asked.at(-1)
  const isCompacted = !opening || side.inputs.indexOf(opening) < side.compactedInputs
  return { messages, results, repliesBefore: isCompacted ? undefined : opening.id }
}

/** The question that a turn answers, and last the message that started the turn. */
function askedIn(side: Timeline, turn: Turn): Input[] {
  const { question } = listExchanges(side).find((it) => it.turn === turn || it.earlier.includes(turn)) ?? {}
  const opening = turn.inputs.find((input) => isOurs(input) && !input.text.startsWith('<briefing'))
  return [question ?? [], opening ?? []].flat()
}

/** The inputs that a chat's model still reads. Compacting its log takes them away too. */
export function inputsInSight(side: Timeline): Input[] {
  const { messages } = leftOutOf(side)
  return side.inputs.slice(side.compactedInputs).filter(({ id = '' }) => !messages.has(id))
}

/** Whether the history may be what the provider refuses: it has overflowed, or leaving out one question did not help. */
export function suspectsHistory(side: Timeline, code: string | undefined): boolean {
  const [previous, turn] = side.turns.slice(-2)
  if (!turn || turn.inputs.some(isAfresh) || !side.turns.slice(0, -1).some(wasHeard)) return false
  const opening = askedIn(side, turn).at(-1)
  if (!opening || !inputsInSight(side).includes(opening)) return false
  return code === OVERFLOW || (REFUSALS.includes(code ?? '') && wasRefused(previous))
}
