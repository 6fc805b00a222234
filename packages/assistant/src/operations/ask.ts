import { LIMITS, newUuid, type Question, Refusal, type RequestOf } from '@side-assistant/protocol'
import { requireImageSupport, requireRoom, resolveChoices } from '../chat/choices.ts'
import { defaultModelFor } from '../chat/default-model.ts'
import { mainProviderOf, requireKnownRoute } from '../chat/main-provider.ts'
import { withStandIn } from '../chat/stand-in.ts'
import { chatLogOf } from '../chat-log/chat-log.ts'
import { listExchanges, titleOf } from '../chat-log/exchanges.ts'
import type { Context } from '../context.ts'
import type { Serial } from '../pacing/serial.ts'
import { claim } from '../recovery/restore.ts'
import { type Asked, type AssistantRecord, imageIdsOf } from '../state/assistant-record.ts'
import { reduce } from '../state/questions.ts'

type Needs = Pick<Context, 'host' | 'documents' | 'registry' | 'settings' | 'timelines'>

/** Puts a question in the queue, on disk. One that is already there or in the log is left alone. */
export async function ask(context: Needs, request: RequestOf<'ask'>, creations: Serial): Promise<void> {
  const { registry, timelines } = context
  const { assistant, question, create } = request
  if (create && !registry.peek(assistant)) {
    // One at a time in a session, or each would count the assistants before any other was listed.
    const isCreated = await creations.run(create.session, () => createAssistant(context, assistant, create, question))
    if (isCreated) return
  }
  const record = registry.get(assistant)
  await timelines.use(assistant, async ({ timeline }) => {
    const log = chatLogOf(timeline)
    // Tried first, so that no image is stored for a question that is known already or has no room.
    if (reduce(record.queue, { type: 'ask', question: { ...question, images: [] } }, log) === record.queue) return
    await requireKnownRoute(context, assistant)
    const admitted = await admit(context, record, question)
    await registry.save(assistant, ({ queue, strayImages = [] }) => ({
      archived: false,
      queue: reduce(queue, { type: 'ask', question: admitted }, log),
      strayImages: [...strayImages, ...imageIdsOf([admitted])],
    }))
  })
}

type Creation = NonNullable<RequestOf<'ask'>['create']>

/** False if another host turns out to have made it already. */
async function createAssistant(context: Needs, id: string, create: Creation, question: Question): Promise<boolean> {
  const { registry, timelines } = context
  const record = await newRecord(context, id, create, question)
  const queue = reduce([], { type: 'ask', question: await admit(context, record, question) })
  // Only now, so that a refused question leaves no file.
  await claim(context, id)
  if (registry.peek(id)) return false
  timelines.lease(id, true).release()
  await registry.create({ ...record, queue, strayImages: imageIdsOf(queue) })
  return true
}

async function newRecord(
  context: Needs,
  id: string,
  { session, temporary, title, picks, ...choices }: Creation,
  question: Question,
): Promise<AssistantRecord> {
  const { host, registry, timelines } = context
  if (registry.ofSession(session).length >= LIMITS.assistantsPerSession) {
    throw new Refusal('too-many', `A session can have at most ${LIMITS.assistantsPerSession} assistants`, 'chats-full')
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

async function admit({ host }: Pick<Context, 'host'>, { model }: AssistantRecord, question: Question): Promise<Asked> {
  if (question.files.length + question.images.length > LIMITS.attachments) {
    throw new Refusal('too-large', `A question can have ${LIMITS.attachments} files and images at most`, 'too-long')
  }
  await requireRoom(host, model, [question.text, ...question.files.map(({ text }) => text)])
  if (question.images.length === 0) return { ...question, images: [] }
  if (question.images.reduce((bytes, { data }) => bytes + data.length * 0.75, 0) > LIMITS.imageBytes) {
    throw new Refusal(
      'too-large',
      `The images of one question can have ${LIMITS.imageBytes / 2 ** 20} MB at most`,
      'too-long',
    )
  }
  await requireImageSupport(host, model)
  return { ...question, images: await host.images.save(question.images) }
}

/** Queues another attempt, unless one is under way or the question has its answer. */
export async function retry(
  context: Needs,
  { assistant, question }: RequestOf<'retry'>,
  { inTurn = false, isFirst = false },
) {
  const { registry, timelines } = context
  await requireKnownRoute(context, assistant)
  await timelines.use(assistant, ({ timeline }) => {
    const exchange = listExchanges(timeline).find(({ id }) => id === question)
    const attempt = { id: newUuid(), text: exchange?.question?.parts.at(-1) ?? '' }
    return registry.save(assistant, ({ queue }) => ({
      archived: false,
      queue: reduce(queue, { type: 'retry', question, attempt, isFirst }, chatLogOf(timeline, inTurn)),
    }))
  })
}
