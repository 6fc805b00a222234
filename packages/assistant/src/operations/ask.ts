import { LIMITS, newUuid, type Question, Refusal, type RequestOf } from '@side-assistant/protocol'
import { requireImageSupport, requireRoom, resolveChoices } from '../chat/choices.ts'
import { defaultModelFor } from '../chat/default-model.ts'
import { isLogged, listExchanges, titleOf } from '../chat/exchanges.ts'
import { failureOf } from '../chat/failures.ts'
import { mainProviderOf, requireKnownRoute } from '../chat/main-provider.ts'
import { withStandIn } from '../chat/stand-in.ts'
import type { Context } from '../context.ts'
import { type AssistantRecord, imageIdsOf, type Pending } from '../state/assistant-record.ts'
import { claim } from '../state/restore.ts'

/** Puts a question in the queue, on disk. One that is already there or in the log is left alone. */
export async function ask(context: Context, { assistant, question, create }: RequestOf<'ask'>): Promise<void> {
  const { registry, timelines } = context
  if (create && !registry.peek(assistant)) {
    const record = await newRecord(context, assistant, create, question)
    const queue = [await admit(context, record, question)]
    // Only now, so that a refused question leaves no file. Another host may turn out to have made it already.
    await claim(context, assistant)
    if (!registry.peek(assistant)) {
      timelines.lease(assistant, true).release()
      return registry.create({ ...record, queue, strayImages: imageIdsOf(queue) })
    }
  }
  const record = registry.get(assistant)
  const isQueued = record.queue.some(({ id }) => id === question.id)
  if (isQueued || (await timelines.use(assistant, ({ timeline }) => isLogged(timeline, question.id)))) return
  if (record.queue.length >= LIMITS.queuedQuestions) {
    throw new Refusal('too-many', `At most ${LIMITS.queuedQuestions} questions can wait`)
  }
  await requireKnownRoute(context, assistant)
  const pending = await admit(context, record, question)
  await registry.save(assistant, ({ queue, strayImages = [] }) => ({
    archived: false,
    queue: [...queue, pending],
    strayImages: [...strayImages, ...imageIdsOf([pending])],
  }))
}

async function newRecord(
  context: Context,
  id: string,
  { session, temporary, title, picks, ...choices }: NonNullable<RequestOf<'ask'>['create']>,
  question: Question,
): Promise<AssistantRecord> {
  const { host, registry, timelines } = context
  if (registry.ofSession(session).length >= LIMITS.assistantsPerSession) {
    throw new Refusal('too-many', `A session can have at most ${LIMITS.assistantsPerSession} assistants`)
  }
  const main = await timelines.use(session, ({ state, timeline }) => {
    if (state === 'missing') throw new Refusal('not-found', `There is no session ${session}`)
    return timeline
  })
  const chosen = await resolveChoices(host, { session }, choices)
  // Fixed now: following the main session's later switches would throw the provider's cache away unasked.
  const model = chosen.model
    ? await withStandIn(host, chosen.model)
    : (await defaultModelFor(context, session, main, picks)).defaultModel
  const named = title ?? titleOf(question.text)
  return {
    id,
    session,
    cwd: main.workspace,
    createdAt: Date.now(),
    title: named,
    temporary,
    ...chosen,
    model,
    mainProvider: await mainProviderOf(context, session),
    queue: [],
  }
}

async function admit({ host }: Context, { model }: AssistantRecord, question: Question): Promise<Pending> {
  await requireRoom(host, model, [question.text, ...question.files.map(({ text }) => text)])
  if (question.images.length === 0) return { ...question, images: [] }
  if (question.images.reduce((bytes, { data }) => bytes + data.length * 0.75, 0) > LIMITS.imageBytes) {
    throw new Refusal('too-large', `The images of one question can have ${LIMITS.imageBytes / 2 ** 20} MB at most`)
  }
  await requireImageSupport(host, model)
  return { ...question, images: await host.images.save(question.images) }
}

/** Queues another attempt, unless one is under way or the question has its answer. */
export async function retry(context: Context, request: RequestOf<'retry'>, inTurn: boolean) {
  const { registry, timelines } = context
  const { assistant, question } = request
  await requireKnownRoute(context, assistant)
  await timelines.use(assistant, ({ timeline }) =>
    registry.save(assistant, (record) => {
      const unlogged = record.queue.filter((item) => !isLogged(timeline, item.id))
      const waiting = unlogged.find((item) => item.id === question || item.retryOf === question)
      if (waiting) return { queue: unlogged.map((item) => (item === waiting ? { ...item, failure: undefined } : item)) }
      const exchange = listExchanges(timeline).find(({ id }) => id === question)
      if (!exchange) throw new Refusal('not-found', 'There is no such question in this chat')
      if ((inTurn && !exchange.turn.outcome) || !failureOf(exchange.turn)) return {}
      const text = exchange.question?.parts.at(-1) ?? ''
      return { queue: [...unlogged, { id: newUuid(), text, files: [], images: [], retryOf: question }] }
    }),
  )
}
