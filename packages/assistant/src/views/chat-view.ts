import { cursorOf } from '@side-assistant/briefing'
import type { Turn } from '@side-assistant/progress'
import type { ChatView, Exchange, Failure, StepDetail } from '@side-assistant/protocol'
import { isBriefing } from '../briefing/sent.ts'
import type { Conversation } from '../chat/conversation.ts'
import { isLogged, type LoggedExchange, listExchanges } from '../chat/exchanges.ts'
import { failureOf, STOPPED } from '../chat/failures.ts'
import { attachedNamesOf } from '../chat/messages.ts'
import type { LiveTimeline } from '../live-timeline.ts'
import type { AssistantRecord, Pending } from '../state/assistant-record.ts'
import { stepDetail } from './calls.ts'

export interface Chat {
  record: AssistantRecord
  side: LiveTimeline
  conversation: Conversation | undefined
}

/** The log's exchanges from position `first` on, then the questions that the log does not have yet. */
export function chatView({ record, side, conversation }: Chat, first: number): ChatView {
  const unlogged = record.queue.filter((item) => !isLogged(side.timeline, item.id))
  const next = conversation?.active ?? record.queue.find((item) => !item.failure)
  const waiting = unlogged.filter((item) => !item.failure && item.id !== next?.id)
  const logged = listExchanges(side.timeline)
    .slice(first)
    .map((exchange) => {
      const retry = unlogged.find((item) => item.retryOf === exchange.id)
      const view = loggedExchange(exchange, conversation?.inTurn ?? false)
      return retry ? { id: view.id, question: view.question, ...attemptOf(retry) } : view
    })
  const unsent = unlogged.filter((item) => !item.retryOf && !waiting.includes(item)).map(unsentExchange)
  return {
    first,
    exchanges: [...logged, ...unsent],
    queue: waiting.filter((item) => !item.retryOf).map(({ id, text }) => ({ id, text })),
    approvals: conversation?.approvals.list() ?? [],
    jobs: conversation?.jobs,
    problem: problemOf(record, side),
  }
}

function problemOf(record: AssistantRecord, { state, problem = '' }: LiveTimeline): ChatView['problem'] {
  if (state === 'unreadable') return { code: 'log-unreadable', message: problem }
  return state === 'missing' && record.logged ? { code: 'log-missing', message: problem } : undefined
}

/** A call that started a job is over. The list of jobs tells the rest, which not every log does. */
const atRest = (step: StepDetail): StepDetail => ({
  ...step,
  calls: step.calls.map((call) => (call.state === 'running' ? { ...call, state: 'done' } : call)),
})

const finished = new WeakMap<Turn, Exchange>()

/** The same object for a finished turn each time, so that finding what changed passes over it. */
export function loggedExchange({ id, question, turn }: LoggedExchange, inTurn: boolean): Exchange {
  const known = finished.get(turn)
  if (known) return known
  const exchange: Exchange = {
    id,
    question: question && {
      text: question.parts.at(-1) ?? '',
      files: attachedNamesOf(question),
      images: question.images.map(({ attachmentId, name }) => ({ attachmentId, name })),
    },
    steps: turn.steps.map((step) => (turn.outcome ? atRest(stepDetail(step)) : stepDetail(step))),
    ...(!turn.outcome && inTurn
      ? { state: 'answering', failure: turn.steps.at(-1)?.retry?.failure }
      : { ...endingOf(failureOf(turn)), endedAt: turn.endedAt, tokens: tokensOf(turn) }),
    mainStep: turn.inputs
      .filter(isBriefing)
      .map(({ text }) => cursorOf(text))
      .findLast(Boolean)?.step,
  }
  if (turn.outcome) finished.set(turn, exchange)
  return exchange
}

const unsentExchange = (item: Pending): Exchange => ({
  id: item.id,
  question: {
    text: item.text,
    files: item.files.map(({ name }) => name),
    images: item.images.map(({ attachmentId, name }) => ({ attachmentId, name })),
  },
  ...attemptOf(item),
  unsent: item.failure ? true : undefined,
})

const attemptOf = ({ failure }: Pending): Pick<Exchange, 'steps' | 'state' | 'failure'> => ({
  steps: [],
  ...(failure ? endingOf(failure) : { state: 'answering' }),
})

function endingOf(failure: Failure | undefined): Pick<Exchange, 'state' | 'failure'> {
  if (!failure) return { state: 'done' }
  return failure.code === STOPPED.code ? { state: 'stopped' } : { state: 'failed', failure }
}

function tokensOf({ steps }: Turn): Exchange['tokens'] {
  const usages = steps.flatMap((step) => step.usage ?? [])
  if (usages.length === 0) return undefined
  const total = (key: keyof (typeof usages)[number]) => usages.reduce((sum, usage) => sum + usage[key], 0)
  const cached = total('cacheReadTokens')
  return { input: total('inputTokens') + cached, cached, output: total('outputTokens') }
}
