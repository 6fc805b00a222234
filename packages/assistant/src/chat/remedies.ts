import type { Input, Timeline } from '@side-assistant/progress'
import { tokensIn } from '@side-assistant/protocol'
import { askedBy } from '../chat-log/messages.ts'
import { didWithout, isRefusal, OVERFLOW, type Trial, trialOf, wasHeard } from '../chat-log/refusals.ts'
import { isBriefing } from '../chat-log/sent-briefings.ts'
import { openingOf, sightOf } from '../chat-log/sight.ts'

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
  // DSH logs zeros for a provider that counts no tokens.
  const chatTokens = (usage && usage.inputTokens + usage.cacheReadTokens) || Number.POSITIVE_INFINITY
  const outweighsChat = (some: Input[]) => tokensIn(some.map(({ text }) => text).join('')) > chatTokens
  const isFirstRequest = !wasHeard(turn)
  const hasHistory = inputs.includes(opening) && side.turns.slice(0, -1).some(wasHeard)
  const isAgain = previous !== undefined && (isRefusal(previous.error?.code) || didWithout(previous, 'briefing'))
  const doubtsBriefing = isFirstRequest && isAgain

  let remedies: (Remedy | false)[]
  if (code === OVERFLOW) {
    // DSH compacts all but the last message, so with a briefing after it the question would go too.
    const wouldLoseQuestion = doubtsBriefing && inputs.slice(inputs.indexOf(opening) + 1).some(isBriefing)
    const makingRoom: typeof remedies = [
      !wouldLoseQuestion && 'compact',
      hasHistory && 'history',
      doubtsBriefing && 'briefing',
      doubtsBriefing && hasHistory && 'both',
    ]
    // A summary of the chat would be lost on a paste that is larger than all of it.
    remedies = [outweighsChat(others) && 'unanswered', ...(outweighsChat(own) ? [] : makingRoom)]
  } else {
    const hasUnanswered = others.length > 0 || (Boolean(accepted?.calls.length) && !isAgain)
    remedies = [
      'compact',
      isFirstRequest && hasUnanswered && 'unanswered',
      doubtsBriefing && 'briefing',
      isAgain && hasHistory && 'history',
      doubtsBriefing && hasHistory && 'both',
    ]
  }
  const tried = turn.inputs.map(trialOf)
  return remedies.flatMap((remedy) => (remedy && !tried.some((trial) => trial === remedy) ? remedy : []))
}
