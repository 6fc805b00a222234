import {
  API_PATH,
  applyPatch,
  type Exchange,
  newAssistantId,
  newUuid,
  type Operation,
  type RequestInput,
  type StreamMessage,
  type TopicKind,
  type Views,
} from '@side-assistant/protocol'
import { EventSourceParserStream } from 'eventsource-parser/stream'
import type { Address } from './dsh/login.ts'
import type { Session } from './dsh/session.ts'

type Ask = RequestInput<'ask'>

export async function post<Op extends Operation>({ url, cookie = '' }: Address, op: Op, body: RequestInput<Op>) {
  const init = { method: 'POST', headers: { 'content-type': 'application/json', cookie }, body: JSON.stringify(body) }
  const response = await fetch(`${url}/${API_PATH}/${op}`, init)
  const reply = await response.json()
  if (!response.ok) throw Object.assign(new Error(reply.error.message), { code: reply.error.code })
  return reply
}

/** Follows one topic, as a browser does, until `holds` is true of its view. */
export async function viewWhen<Kind extends TopicKind>(
  dsh: Address,
  topic: `${Kind}:${string}`,
  holds: (view: Views[Kind]) => unknown = () => true,
): Promise<Views[Kind]> {
  let view: Views[Kind] | undefined
  const response = await fetch(`${dsh.url}/${API_PATH}/events`, {
    headers: { cookie: dsh.cookie ?? '' },
    signal: AbortSignal.timeout(30_000),
  })
  const messages = (response.body as ReadableStream<BufferSource>)
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
  try {
    for await (const { data } of messages) {
      const message: StreamMessage = JSON.parse(data)
      if (message.type === 'hello')
        await post(dsh, 'watch', { stream: message.stream, tab: newUuid(), topics: [topic] })
      else view = (message.type === 'patch' ? applyPatch(view, message.patch) : message.view) as Views[Kind]
      if (view && holds(view)) return view
    }
    throw new Error('the stream ended')
  } catch (cause) {
    throw new Error(`${topic} never became what was expected: ${JSON.stringify(view)?.slice(-2000)}`, { cause })
  }
}

/** One assistant of a main session, driven over HTTP. */
export function sideChat(
  dsh: Address,
  main: Pick<Session, 'id'>,
  create: Partial<Ask['create']> = {},
  assistant = newAssistantId(),
) {
  const chat = {
    assistant,
    view: (holds?: (view: Views['chat']) => unknown) => viewWhen(dsh, `chat:${assistant}`, holds),
    idle: () => viewWhen(dsh, `session:${main.id}`, (view) => view.assistants[assistant]?.answering === false),

    async send(text: string, more: Partial<Ask['question']> = {}): Promise<string> {
      const question = { id: newUuid(), text, ...more }
      await post(dsh, 'ask', { assistant, question, create: { session: main.id, ...create } })
      return question.id
    },

    /** The last exchange, once nothing is being answered. */
    async answer(): Promise<Exchange> {
      await chat.idle()
      return (await chat.view()).exchanges.at(-1) as Exchange
    },

    async ask(text: string, more?: Partial<Ask['question']>): Promise<Exchange> {
      await chat.send(text, more)
      return chat.answer()
    },
  }
  return chat
}
