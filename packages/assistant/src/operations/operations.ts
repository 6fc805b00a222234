import type { Conversations } from '../chat/conversations.ts'
import { leaveRetiredModel } from '../chat/stand-in.ts'
import { chatLogOf } from '../chat-log/chat-log.ts'
import type { Context } from '../context.ts'
import { Serial } from '../pacing/serial.ts'
import { findErased } from '../recovery/erased-elsewhere.ts'
import { claim } from '../recovery/restore.ts'
import { searchChats } from '../search/search-chats.ts'
import { imageIdsOf } from '../state/assistant-record.ts'
import { reduce } from '../state/questions.ts'
import { ask, retry } from './ask.ts'
import { choose } from './choose.ts'
import { continueChat } from './continue-chat.ts'
import type { Eraser } from './eraser.ts'
import { lookUps } from './look-ups.ts'
import { mainLookUps } from './main-look-ups.ts'
import type { Operations } from './signatures.ts'

export function createOperations(
  context: Pick<Context, 'host' | 'documents' | 'registry' | 'settings' | 'rules' | 'timelines'>,
  conversations: Conversations,
  eraser: Eraser,
): Operations {
  const { registry, settings, timelines } = context
  const changes = new Serial()
  const creations = new Serial()
  /** A second press, while a long chat is being copied, gets the same session. */
  const continuing = new Map<string, Promise<string>>()

  /** Changes to one assistant wait for each other, whichever browser tab they come from. */
  const inOrder =
    <Request extends { assistant: string }>(change: (request: Request) => Promise<void>) =>
    (request: Request) =>
      changes.run(request.assistant, async () => {
        if (registry.peek(request.assistant)) await claim(context, request.assistant)
        await change(request)
      })

  return {
    ...lookUps(context, conversations),
    ...mainLookUps(context),
    ask: inOrder(async (request) => {
      eraser.refuseErased(request.assistant)
      await leaveRetiredModel(context, request.assistant)
      await ask(context, request, creations)
      conversations.of(request.assistant).advance()
    }),
    retry: inOrder(async (request) => {
      const conversation = conversations.of(request.assistant)
      await leaveRetiredModel(context, request.assistant)
      await retry(context, request, conversation)
      conversation.advance()
    }),
    withdraw: inOrder(({ assistant, question }) =>
      timelines.use(registry.get(assistant).id, ({ timeline }) =>
        registry.save(assistant, ({ queue, strayImages = [] }) => ({
          queue: reduce(queue, { type: 'withdraw', question }, chatLogOf(timeline)),
          strayImages: [...new Set([...strayImages, ...imageIdsOf(queue)])],
        })),
      ),
    ),
    stop: inOrder(({ assistant, job }) => conversations.of(assistant).stop(job)),
    choose: inOrder((request) => choose(context, conversations, request)),
    rename: inOrder(({ assistant, title }) => registry.save(assistant, () => ({ title }))),
    markRead: inOrder(async ({ assistant }) => {
      if (registry.get(assistant).unread) await registry.note(assistant, () => ({ unread: false }))
    }),
    archive: inOrder(async ({ assistant, archived }) => {
      if (!archived) return registry.save(assistant, () => ({ archived }))
      await registry.save(assistant, ({ queue }) => ({ archived, queue: reduce(queue, { type: 'archive' }) }))
      await conversations.end(assistant)
    }),
    // In order too: erasing must not take an image before the new log names it.
    async continueChat({ assistant }) {
      const started =
        continuing.get(assistant) ??
        changes
          .run(assistant, () => continueChat(context, conversations, assistant))
          .finally(() => continuing.delete(assistant))
      continuing.set(assistant, started)
      return { session: await started }
    },
    searchChats: (request, signal) => searchChats(context, request, signal),
    // Makes its own claim, which a full disk must not refuse.
    erase: ({ assistant }) => changes.run(assistant, () => eraser.erase(assistant)),
    erased: (request) => findErased(context, request),
    decide: async ({ assistant, approval, allow }) => conversations.of(assistant).approvals.decide(approval, allow),
    alertRules: () => context.rules.read(),
    saveAlertRules: (rules) => context.rules.save(rules),
    saveSettings: ({ overrides }) => settings.save(overrides),
  }
}
