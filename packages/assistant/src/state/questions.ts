import { type Failure, LIMITS, Refusal } from '@side-assistant/protocol'
import type { Asked, Attempt } from './assistant-record.ts'

export const INTERRUPTED: Failure = { code: 'interrupted', message: 'DSH stopped before this was answered.' }

/** How an attempt ended that gave no whole answer. */
export type Setback = { state: 'stopped'; failure?: undefined } | { state: 'failed'; failure: Failure }

export type QuestionState = Setback | { state: 'queued' | 'running' | 'answered'; failure?: undefined }

/** What a chat's log knows of its questions. */
export interface ChatLog {
  holds(attempt: string): boolean
  /** Of the question's latest attempt in the log. */
  stateOf(question: string): QuestionState | undefined
}

export const EMPTY_LOG: ChatLog = { holds: () => false, stateOf: () => undefined }

export type QuestionEvent =
  | { type: 'ask'; question: Asked }
  | { type: 'start' }
  /** `setback` holds if the log lacks the attempt. `isSaved` says that all of the log is on disk. */
  | { type: 'end'; attempt: string; setback: Setback; isSaved: boolean }
  | { type: 'stop'; attempt: string }
  /** `attempt` is used if the log has every earlier one, and with `isFirst` goes ahead of those that wait. */
  | { type: 'retry'; question: string; attempt: Pick<Asked, 'id' | 'text'>; isFirst?: boolean }
  | { type: 'withdraw'; question: string }
  | { type: 'archive' }
  | { type: 'restart' }

export const questionOf = ({ id, retryOf }: Asked): string => retryOf ?? id

export const isUnderWay = ({ state }: Pick<QuestionState, 'state'>): boolean =>
  state === 'queued' || state === 'running'

/** The attempt that is being answered, or is about to be. */
export const frontOf = (queue: Attempt[]): Attempt | undefined =>
  queue.find(({ state }) => state === 'running') ?? queue.find(isUnderWay)

/** Each question's attempt that the log lacks. It has several only if the log was lost, and then the first is whole. */
export function unloggedOf(queue: Attempt[], log: ChatLog): Attempt[] {
  const byQuestion = Map.groupBy(
    queue.filter(({ id }) => !log.holds(id)),
    questionOf,
  )
  return [...byQuestion.values()].flatMap((attempts) => attempts.find(isUnderWay) ?? attempts[0] ?? [])
}

/**
 * The only way in which a queue changes. An attempt leaves it once it is in the log on disk, or when the user withdraws
 * it, so no question is lost. Throws a `Refusal` for what cannot be done, and gives the same queue if nothing changes.
 */
export function reduce(queue: Attempt[], event: QuestionEvent, log: ChatLog = EMPTY_LOG): Attempt[] {
  const move = (isMoved: (attempt: Attempt) => boolean, to: Setback | { state: 'queued' | 'running' }) =>
    queue.some(isMoved) ? queue.map((it): Attempt => (isMoved(it) ? { ...it, failure: undefined, ...to } : it)) : queue

  switch (event.type) {
    case 'ask': {
      const { id } = event.question
      return log.holds(id) || queue.some((it) => it.id === id) ? queue : append(queue, event.question, log)
    }
    case 'start': {
      const front = frontOf(queue)
      return move((it) => it === front, { state: 'running' })
    }
    case 'end':
      return move(({ id, state }) => id === event.attempt && state === 'running', event.setback).filter(
        ({ id }) => !(event.isSaved && log.holds(id)),
      )
    case 'stop':
      return move((it) => it.id === event.attempt && isUnderWay(it), { state: 'stopped' })
    case 'retry': {
      const { question, attempt, isFirst } = event
      if (queue.some((it) => questionOf(it) === question && isUnderWay(it))) return queue
      const unlogged = unloggedOf(queue, log).find((it) => questionOf(it) === question)
      if (unlogged) return move((it) => it === unlogged, { state: 'queued' })
      const logged = log.stateOf(question)
      if (!logged) throw new Refusal('not-found', 'There is no such question in this chat')
      if (logged.state === 'answered' || isUnderWay(logged)) return queue
      const longer = append(queue, { ...attempt, files: [], images: [], retryOf: question }, log)
      return isFirst ? [...longer.slice(-1), ...queue] : longer
    }
    case 'withdraw': {
      const attempts = queue.filter((it) => questionOf(it) === event.question)
      if (attempts.some(({ state }) => state === 'running'))
        throw new Refusal('busy', 'That question is being answered')
      return queue.filter((it) => !attempts.includes(it) || log.holds(it.id))
    }
    case 'archive':
      return move(isUnderWay, { state: 'stopped' })
    case 'restart':
      // What was waiting when its host went down is not asked behind the user's back.
      return move(isUnderWay, { state: 'failed', failure: INTERRUPTED })
  }
}

function append(queue: Attempt[], asked: Asked, log: ChatLog): Attempt[] {
  if (queue.filter((it) => isUnderWay(it) || !log.holds(it.id)).length >= LIMITS.queuedQuestions) {
    throw new Refusal('too-many', `At most ${LIMITS.queuedQuestions} questions can wait`, 'queue-full')
  }
  return [...queue, { ...asked, state: 'queued' }]
}
