import type { Input, Step, Timeline, Turn } from '@side-assistant/progress'
import { type LeftOut, SOURCE } from '../host.ts'
import { askedBy } from './messages.ts'
import { goesWithout, isRefusal, standingTrialsOf, trialOf, wasAccepted } from './refusals.ts'

export interface Sight {
  leftOut: LeftOut
  /** The inputs that the model still reads. Compacting the log takes them away too. */
  inputs: Input[]
  /** The user's inputs and ours that the provider has not yet taken in any request. */
  untried: Input[]
  /** The last step that it took. */
  accepted?: Step
}

/** A skill that a question calls for by name goes wherever the question goes. */
const isOurs = ({ human, source }: Input) => human || source === SOURCE || source === 'skill-invocation'
const isSummary = ({ source }: Input) => source === 'compact' || source === 'compact-checkpoint'

/** The question or Retry that started a turn. */
export const openingOf = (turn: Turn): Input | undefined => turn.inputs.find(askedBy)

/**
 * What a chat's model is sent. After a refusal, that lacks all that was added since the last request which the provider
 * took. It is derived from the log, which stays whole.
 */
export function sightOf(side: Timeline): Sight {
  const leftOut: LeftOut = { messages: new Set(), resultsBefore: new Set() }
  const isKept = ({ id = '' }: Input) => !leftOut.messages.has(id)
  let untried: Input[] = []
  let accepted: Step | undefined

  function leaveOut(inputs: Input[]) {
    for (const { id } of inputs) if (id) leftOut.messages.add(id)
  }
  /** Some providers use a call's id again, so results are known by the message that follows them. */
  function leaveOutResults() {
    const { number = 0, calls = [] } = accepted ?? {}
    const next = side.inputs.find((input) => isOurs(input) && input.step > number)
    if (calls.length > 0 && next?.id) leftOut.resultsBefore.add(next.id)
  }

  for (const turn of side.turns) {
    const inputs = turn.inputs.filter(isOurs)
    const standing = standingTrialsOf(turn)
    const opening = openingOf(turn)
    const isOther = (input: Input) => !opening || askedBy(input) !== askedBy(opening)
    leaveOut(inputs.filter((input) => trialOf(input) && !standing.includes(input)))
    for (const input of inputs) {
      if (standing.includes(input) && goesWithout(trialOf(input), 'history')) {
        leaveOut(
          side.inputs.slice(0, side.inputs.indexOf(input)).filter((it) => (isOurs(it) || isSummary(it)) && isOther(it)),
        )
        leftOut.repliesBefore =
          side.inputs.lastIndexOf(opening ?? input) < side.compactedInputs ? undefined : opening?.id
      } else if (standing.includes(input)) {
        leaveOut(untried.filter(isOther))
        leaveOutResults()
      }
      untried.push(input)
    }
    const last = turn.steps.findLast((step) => wasAccepted(step, turn))
    if (last) [accepted, untried] = [last, inputs.filter(({ step }) => step > last.number)]
    if (isRefusal(turn.error?.code)) {
      leaveOut(untried)
      leaveOutResults()
    }
  }
  return {
    leftOut,
    inputs: side.inputs.slice(side.compactedInputs).filter(isKept),
    untried: untried.filter(isKept),
    accepted,
  }
}
