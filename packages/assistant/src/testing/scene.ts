import {
  newAssistantId,
  newUuid,
  parseOrRefuse,
  REQUESTS,
  type RequestInput,
  type TopicKind,
  type Views,
} from '@side-assistant/protocol'
import { expect, onTestFinished, vi } from 'vitest'
import { openSideAssistants } from '../index.ts'
import { createMemoryHost, type MemoryHost } from './memory-host.ts'

type Ask = RequestInput<'ask'>

/** The assistants on a host in memory, with a main session in its first turn and one assistant to ask. */
export async function openScene(options: { config?: unknown; world?: MemoryHost; assistant?: string } = {}) {
  const { config, world = createMemoryHost(), assistant = newAssistantId() } = options
  const main = world.log('main')
  if (!options.world) main.work('Fix the parser.', { text: 'I will start with the lexer.' })
  const assistants = await openSideAssistants(world.host, config)
  onTestFinished(() => assistants.close())

  async function view<Kind extends TopicKind>(kind: Kind, id: string): Promise<Views[Kind]> {
    const watch = assistants.watch(`${kind}:${id}`, () => {})
    const loaded = await vi.waitUntil(() => watch.view(), { interval: 1 })
    watch.stop()
    return loaded as Views[Kind]
  }
  const summary = async (of = assistant) => (await view('session', 'main')).assistants[of]
  const idle = (of = assistant) => expect.poll(async () => (await summary(of))?.answering, { interval: 1 }).toBe(false)

  async function send(
    text: string,
    more: Partial<Ask['question']> = {},
    create: Partial<Ask['create']> = {},
    to = assistant,
  ) {
    const question = { id: newUuid(), text, ...more }
    const request = { assistant: to, question, create: { session: 'main', ...create } }
    await assistants.operations.ask(parseOrRefuse(REQUESTS.ask, request))
    return question.id
  }

  /** Asks, waits for the answer and gives the briefing that came with the question. */
  async function ask(...question: Parameters<typeof send>): Promise<string> {
    await send(...question)
    await idle(question[3])
    return world.asked.at(-1)?.briefing ?? ''
  }

  const chat = () => view('chat', assistant)
  return {
    ...assistants.operations,
    close: assistants.close,
    world,
    main,
    assistant,
    view,
    summary,
    chat,
    idle,
    send,
    ask,
  }
}
