import { Refusal } from '@side-assistant/protocol'
import { inheritedAccess } from '../chat/access.ts'
import type { Conversations } from '../chat/conversations.ts'
import { defaultModelFor } from '../chat/default-model.ts'
import { imagesOf } from '../chat/images.ts'
import { leaveRetiredModel } from '../chat/stand-in.ts'
import { listExchanges } from '../chat-log/exchanges.ts'
import { attachedFilesOf } from '../chat-log/messages.ts'
import type { Context } from '../context.ts'
import { preparing } from '../timelines/recall.ts'
import { loggedExchange } from '../views/chat-view.ts'
import type { Operations } from './signatures.ts'

/** What the composer and the chat ask for. None of it writes anything. */
export function lookUps(
  context: Pick<Context, 'host' | 'registry' | 'settings' | 'timelines'>,
  conversations: Conversations,
): Pick<
  Operations,
  'exchanges' | 'question' | 'image' | 'catalog' | 'files' | 'existingFiles' | 'preload' | 'hostCheck'
> {
  const { host, registry, settings, timelines } = context
  return {
    async exchanges({ assistant, from, to }) {
      const conversation = conversations.of(assistant)
      return timelines.use(assistant, ({ timeline }) =>
        listExchanges(timeline)
          .slice(from, to)
          .map((exchange) => loggedExchange(exchange, conversation.inTurn)),
      )
    },
    async question({ assistant, question: id }) {
      const question = await timelines.use(
        registry.get(assistant).id,
        ({ timeline }) => listExchanges(timeline).find((exchange) => exchange.id === id)?.question,
      )
      if (!question) throw new Refusal('not-found', 'There is no such question in this chat')
      return { text: question.parts.at(-1) ?? '', files: attachedFilesOf(question), images: question.images }
    },
    /** Only an image of this chat: the host's store is shared by all sessions. */
    async image({ assistant, attachmentId }) {
      const image = (await imagesOf(context, assistant)).find((candidate) => candidate.attachmentId === attachmentId)
      if (!image) throw new Refusal('not-found', 'This chat has no such image')
      return { mediaType: image.mediaType, data: await host.images.read(image) }
    },
    async catalog({ session, picks }) {
      const [models, defaults, access] = await Promise.all([
        host.models(),
        timelines.use(session, ({ timeline }) => defaultModelFor(context, session, timeline, picks)),
        // The model picker must work beside a main session that cannot be read.
        inheritedAccess(host, session).catch(() => undefined),
        // So that the picker shows the model that the next question will go to.
        ...registry.ofSession(session).map(({ id }) => leaveRetiredModel(context, id)),
      ])
      const permissions = host.permissions().map(({ id, name, sandbox }) => ({ id, name, sandbox }))
      const imageLimits = host.images.limits()
      return { models, ...defaults, permissions, mainPermission: access?.permission.id, imageLimits }
    },
    files: ({ session, query }) =>
      timelines.use(session, ({ timeline: { cwd } }) => (cwd === undefined ? [] : host.findFiles(cwd, query))),
    existingFiles: ({ session, paths }) =>
      timelines.use(session, ({ timeline: { cwd, workspace = cwd } }) =>
        Promise.all(
          paths.map(async (path) => (cwd && workspace && (await host.existingFile(workspace, cwd, path))) || null),
        ),
      ),
    hostCheck: () => host.check(),
    async preload({ session }, signal) {
      if (settings.current.preload) await timelines.readAhead(session, preparing, signal)
    },
  }
}
