import type { Input, Timeline } from '@side-assistant/progress'
import { askedBy } from './messages.ts'
import { didWithout, isRefusal, OVERFLOW, type Trial, trialOf, wasHeard } from './refusals.ts'
import { tokensIn } from './room.ts'
import { openingOf, sightOf } from './sight.ts'

/** `compact` leaves it to the host, which also retries what may pass. */
export type Remedy = Trial | 'compact'

/** What to try for a request that has failed with this code, the least loss first. With none left, the question is at fault. */
export function remediesFor(side: Timeline, code: string | undefined): Remedy[] {
  const [previous, turn] = [side.turns.at(-2), side.turns.at(-1)]
  const opening = turn && openingOf(turn)
  if (!opening || !isRefusal(code)) return ['compact']

  const { inputs, untried, accepted } = sightOf(side)
  const { own = [], others = [] } = Object.groupBy(untried.filter(askedBy), (it) =>
    askedBy(it) === askedBy(opening) ? 'own' : 'others',
  )
  const { usage } = side.steps.findLast((step) => step.usage) ?? {}
  const outweighsChat = (some: Input[]) =>
    usage !== undefined && tokensIn(some.map(({ text }) => text).join('')) > usage.inputTokens + usage.cacheReadTokens
  const isFirstRequest = !wasHeard(turn)
  const hasHistory = inputs.includes(opening) && side.turns.slice(0, -1).some(wasHeard)

  let remedies: (Remedy | false)[]
  if (code === OVERFLOW) {
    // A summary of the chat would be lost on a paste that is larger than all of it.
    const mayFit = !outweighsChat(own)
    remedies = [outweighsChat(others) && 'unanswered', mayFit && 'compact', mayFit && hasHistory && 'history']
  } else {
    const isAgain = previous !== undefined && (isRefusal(previous.error?.code) || didWithout(previous, 'briefing'))
    const hasUnanswered = others.length > 0 || (Boolean(accepted?.calls.length) && !isAgain)
    remedies = [
      'compact',
      isFirstRequest && hasUnanswered && 'unanswered',
      isFirstRequest && isAgain && 'briefing',
      isAgain && hasHistory && 'history',
    ]
  }
  const tried = turn.inputs.map(trialOf)
  return remedies.flatMap((remedy) => (remedy && !tried.some((trial) => trial === remedy) ? remedy : []))
}
