import { type ChatView, newAssistantId, newUuid, type Operation, type RequestInput } from '@side-assistant/protocol'
import type { Driver, MainSession, ScriptedReply } from './driver.ts'

export const MAIN = { prompt: 'Remember the word marzipan.', files: { '.env': 'FRUIT=quince\n' } }

export type Chat = ReturnType<typeof openChat>
export type Creation = Partial<NonNullable<RequestInput<'ask'>['create']>>
export type OpenChat = (create?: Creation) => Chat

/** One assistant, as a browser uses it. */
export function openChat(driver: Driver, main: MainSession, create: Creation = {}) {
  const assistant = newAssistantId()
  const view = (holds?: (view: ChatView) => unknown) => driver.viewWhen(`chat:${assistant}`, holds)
  const script = (...replies: ScriptedReply[]) => driver.script(assistant, ...replies)
  const post = <Op extends Exclude<Operation, 'watch'>>(operation: Op, request: Omit<RequestInput<Op>, 'assistant'>) =>
    driver.post(operation, { assistant, ...request } as RequestInput<Op>)

  async function send(text: string, id = newUuid()): Promise<string> {
    await post('ask', { question: { id, text }, create: { session: main.id, ...create } })
    return id
  }

  /** Once nothing is being answered. */
  async function settled(): Promise<ChatView> {
    await driver.viewWhen(`session:${main.id}`, ({ assistants }) => assistants[assistant]?.answering === false)
    return view()
  }

  return {
    assistant,
    main,
    view,
    script,
    post,
    send,
    settled,
    requests: () => driver.requests(assistant),
    summary: async () => (await driver.viewWhen(`session:${main.id}`)).assistants[assistant],
    /** A line for each exchange, once nothing is being answered. */
    transcript: async () =>
      (await settled()).exchanges.map(({ question, state, steps }) =>
        [question?.text, state, ...steps.flatMap(({ text }) => text || [])].join(' | '),
      ),
    /** The stored things that name it, or hold any of these words. */
    traces: (...words: string[]) => [assistant, ...words].flatMap((text) => driver.storedWith(text)),
    isErased: async () => (await driver.post('erased', { chats: [{ assistant, session: main.id }] })).length > 0,

    async ask(text: string, id?: string): Promise<string> {
      const question = await send(text, id)
      await settled()
      return question
    },

    /** Returns once `Half` of the answer shows. It ends there on `release`. */
    async askAndHold(text: string) {
      const { promise: until, resolve: release } = Promise.withResolvers<void>()
      script({ text: 'Half', until })
      const question = await send(text)
      await view(({ exchanges }) => exchanges.find(({ id }) => id === question)?.steps[0]?.text === 'Half')
      return { question, release }
    },

    async approval() {
      const [approval] = (await view(({ approvals }) => approvals.length > 0)).approvals
      if (!approval) throw new Error('No approval waits')
      return approval
    },
  }
}

/** With these choices every write needs the user's approval. */
export const ASKS_TO_WRITE: Creation = { fullTools: true, permission: 'read-only' }

/** A call that writes a file of a new name. */
export function newWrite() {
  const path = `${newUuid()}.txt`
  const args = { file_path: path, content: 'Noted.', sandbox_permissions: 'workspace-write', justification: 'Asked.' }
  return { path, reply: { call: { name: 'write', args } } satisfies ScriptedReply }
}

export const timesIn = (request: { text: string } | undefined, words: string) =>
  (request?.text ?? '').split(words).length - 1
