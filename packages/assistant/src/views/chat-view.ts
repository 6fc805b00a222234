import { cursorOf } from '@side-assistant/briefing'
import type { Turn } from '@side-assistant/progress'
import type { ChatView, Exchange, StepDetail } from '@side-assistant/protocol'
import type { Conversation } from '../chat/conversation.ts'
import { chatLogOf, stateOfTurn } from '../chat-log/chat-log.ts'
import { type LoggedExchange, listExchanges } from '../chat-log/exchanges.ts'
import { attachedFilesOf } from '../chat-log/messages.ts'
import { didWithout, isRefusal, wasHeard } from '../chat-log/refusals.ts'
import { isBriefing } from '../chat-log/sent-briefings.ts'
import type { AssistantRecord, Attempt } from '../state/assistant-record.ts'
import { frontOf, isUnderWay, type QuestionState, questionOf, unloggedOf } from '../state/questions.ts'
import type { LiveTimeline } from '../timelines/live-timeline.ts'
import { stepDetail } from './calls.ts'

export interface Chat {
  record: AssistantRecord
  side: LiveTimeline
  conversation: Conversation | undefined
}

/** The log's exchanges from position `first` on, then the questions that the log does not have yet. */
export function chatView({ record, side, conversation }: Chat, first: number): ChatView {
  const exchanges = listExchanges(side.timeline)
  const front = frontOf(record.queue)
  const unlogged = unloggedOf(record.queue, chatLogOf(side.timeline))
  const waiting = unlogged.filter((attempt) => isUnderWay(attempt) && attempt !== front)
  const shown = unlogged.filter((attempt) => !waiting.includes(attempt))
  const logged = exchanges.slice(first).map((exchange) => {
    const view = loggedExchange(exchange, conversation?.inTurn ?? false)
    const retry = shown.find((attempt) => questionOf(attempt) === exchange.id)
    return retry ? { ...view, ...shownState(retry), refused: undefined } : view
  })
  const unsent = shown.filter((attempt) => !exchanges.some(({ id }) => id === questionOf(attempt)))
  return {
    first,
    exchanges: [...logged, ...unsent.map(unsentExchange)],
    queue: waiting.map((attempt) => ({ id: questionOf(attempt), text: attempt.text })),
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
export function loggedExchange({ id, question, turn, earlier }: LoggedExchange, inTurn: boolean): Exchange {
  const known = finished.get(turn)
  if (known) return known
  const state = stateOfTurn(turn, inTurn)
  const told = mostTold(turn, earlier, state)
  const exchange: Exchange = {
    id,
    question: question && {
      text: question.parts.at(-1) ?? '',
      files: attachedFilesOf(question).map(({ name }) => name),
      images: question.images.map(({ attachmentId, name }) => ({ attachmentId, name })),
    },
    steps: told.steps.map((step) => (told.outcome ? atRest(stepDetail(step)) : stepDetail(step))),
    ...shownState(state),
    ...(state.state === 'running'
      ? { failure: turn.steps.at(-1)?.retry?.failure }
      : { endedAt: turn.endedAt, tokens: tokensOf(told) }),
    refused: (question && isRefusal(turn.error?.code) && ![...earlier, turn].some(wasHeard)) || undefined,
    startsAfresh: [...earlier, turn].some((it) => wasHeard(it) && didWithout(it, 'history')) || undefined,
    mainStep: cursorOf(told.inputs.findLast(isBriefing)?.text ?? '')?.step,
  }
  if (turn.outcome) finished.set(turn, exchange)
  return exchange
}

/** The attempt to show. One that gets nowhere does not take away what an earlier one had said. */
export function mostTold(latest: Turn, earlier: Turn[], { state }: QuestionState): Turn {
  const hasBegun = latest.steps.some(({ text, reasoning, calls }) => text || reasoning || calls.length > 0)
  if (state === 'answered' || (state === 'running' && hasBegun)) return latest
  const sizeOf = ({ steps }: Turn) => steps.reduce((sum, { text, calls }) => sum + text.length + calls.length, 0)
  return earlier.reduceRight((most, turn) => (sizeOf(turn) > sizeOf(most) ? turn : most), latest)
}

const unsentExchange = (attempt: Attempt): Exchange => ({
  id: questionOf(attempt),
  question: {
    text: attempt.text,
    files: attempt.files.map(({ name }) => name),
    images: attempt.images.map(({ attachmentId, name }) => ({ attachmentId, name })),
  },
  steps: [],
  ...shownState(attempt),
  unsent: !isUnderWay(attempt) || undefined,
})

const SHOWN = {
  queued: 'answering',
  running: 'answering',
  answered: 'done',
  stopped: 'stopped',
  failed: 'failed',
} as const

const shownState = ({ state, failure }: QuestionState) => ({ state: SHOWN[state], failure })

function tokensOf({ steps }: Turn): Exchange['tokens'] {
  const usages = steps.flatMap((step) => step.usage ?? [])
  if (usages.length === 0) return undefined
  const total = (key: keyof (typeof usages)[number]) => usages.reduce((sum, usage) => sum + usage[key], 0)
  const cached = total('cacheReadTokens')
  return { input: total('inputTokens') + cached, cached, output: total('outputTokens') }
}
