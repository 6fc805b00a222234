import { cutLog } from '@side-assistant/bench/cut-log'
import { readLog } from '@side-assistant/bench/real-runs'
import { storeLog } from '@side-assistant/bench/store-log'
import { type ModelRequest, post, sideChat, until, viewWhen } from '@side-assistant/harness'
import { FIRST_EFFORT } from '@side-assistant/protocol'
import * as v from 'valibot'
import type { Question } from '../questions.ts'
import type { Reply } from '../reply.ts'
import { Request } from '../request.ts'
import { toStoredPath } from './replay-plugin.ts'
import type { Stage } from './stage.ts'

const PATIENCE_MS = 120_000

/** One question to a new read-only assistant, seen from the model's side. */
export interface Chat extends AsyncDisposable {
  first: Request
  /** Has DSH run the calls of this reply, and gives the request that holds their results. */
  lookUp(reply: Reply): Promise<Request>
}

export async function openChat({ dsh, relay }: Stage, question: Question, model: string): Promise<Chat> {
  const log = cutLog(readLog(question.run), question.asOfStep)
  const id = await storeLog(dsh.home, log, toStoredPath(log.header.cwd))
  const { state, steps, problem } = await viewWhen(dsh, `progress:${id}`, (view) => view.steps > 0 || view.problem)
  if (steps !== question.asOfStep || log.isRunning !== (state === 'running' || state === 'waiting')) {
    throw new Error(`The cut log opens as ${state} with ${steps} steps. ${problem ?? ''}`)
  }

  // The logged model is seldom one that this DSH has.
  const chat = sideChat(dsh, { id }, { model: { provider: 'deepseek-official', model, reasoningEffort: FIRST_EFFORT } })
  // By the number of messages, so that a request that DSH sends again gets the same reply.
  const replies = new Map<number, Reply>()
  let asked = 0
  let isOver = false
  const undo = relay.always(chat.assistant, async ({ messages }) => {
    await until('a reply', () => isOver || replies.has(messages.length), Number.POSITIVE_INFINITY)
    const { text, calls } = replies.get(messages.length) ?? { text: 'Over.' }
    return { text, tools: calls }
  })

  /** Nobody is there to allow a read outside the workspace. */
  async function rejectApprovals(): Promise<undefined> {
    for (const { id: approval } of (await chat.view()).approvals)
      await post(dsh, 'decide', { assistant: chat.assistant, approval, allow: false })
  }

  async function next(): Promise<Request> {
    const isNew = ({ messages }: ModelRequest) => messages.length > asked
    const find = async () => relay.requests(chat.assistant).find(isNew) ?? (await rejectApprovals())
    const request = await until('a request', find, PATIENCE_MS).catch(async () => {
      throw new Error(`No request came. ${(await chat.view()).exchanges.at(-1)?.failure?.message ?? ''}`)
    })
    asked = request.messages.length
    return v.parse(Request, JSON.parse(request.raw))
  }

  async function close(): Promise<void> {
    isOver = true
    undo()
    await post(dsh, 'erase', { assistant: chat.assistant })
  }

  await chat.send(question.text)
  return {
    first: await next(),
    lookUp(reply) {
      replies.set(asked, reply)
      return next()
    },
    [Symbol.asyncDispose]: close,
  }
}
