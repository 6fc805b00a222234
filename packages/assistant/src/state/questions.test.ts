import { fuzz } from '@side-assistant/fuzz'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { createMemoryHost } from '../testing/memory-host.ts'
import { openScene } from '../testing/scene.ts'

type State = 'queued' | 'running' | 'done' | 'stopped' | 'failed'

interface Question {
  id: string
  text: string
  state: State
  /** The model has had it, so that withdrawing takes back only a Retry. */
  isSeen: boolean
  /** What a withdrawn Retry goes back to. */
  before?: State
}

const pick = fc.nat(20)
const action = fc.oneof(
  { weight: 3, arbitrary: fc.constant({ do: 'ask' as const }) },
  { weight: 3, arbitrary: fc.record({ do: fc.constantFrom('answer' as const, 'fail' as const, 'stop' as const) }) },
  {
    weight: 4,
    arbitrary: fc.record({ do: fc.constantFrom('retry' as const, 'withdraw' as const, 'resend' as const), pick }),
  },
  fc.record({ do: fc.constantFrom('archive' as const, 'crash' as const, 'crash before the log is saved' as const) }),
)

test('whatever happens, each question shows once and in its true state, and is asked only when the user wants it', async () => {
  const holds = fc.asyncProperty(fc.array(action, { maxLength: 25, size: 'max' }), async (actions) => {
    let scene = await openScene()
    const { assistant } = scene
    let questions: Question[] = []
    /** Those with an attempt that is not in the saved log, in the order in which they go. */
    let line: Question[] = []
    let starts = 0
    let reply = Promise.withResolvers<string>()
    const holdReplies = () => {
      scene.world.reply = () => {
        reply = Promise.withResolvers()
        return reply.promise
      }
    }
    const running = () => line.find(({ state }) => state === 'running')
    function end(state: State) {
      const question = running()
      if (question) Object.assign(question, { state, isSeen: true })
      line = line.filter((it) => it !== question)
    }
    function halt(state: State) {
      for (const question of line)
        if (question.state === 'queued' || question.state === 'running') question.state = state
    }
    async function shown() {
      const { first, exchanges, queue } = await scene.chat()
      const states = exchanges.map(({ id, state, question }) => [
        id,
        `${question?.text} ${state.replace('answering', 'running')}`,
      ])
      expect([first, new Set(exchanges.map(({ id }) => id)).size]).toEqual([0, exchanges.length])
      return Object.fromEntries([...states, ...queue.map(({ id, text }) => [id, `${text} queued`])])
    }

    holdReplies()
    for (const next of actions) {
      const chosen = 'pick' in next ? questions[next.pick % questions.length] : undefined
      const request = { assistant, question: chosen?.id ?? '' }
      if (next.do === 'ask' && questions.length < 15) {
        const text = `Question ${actions.indexOf(next)}.${starts}.${questions.length}`
        const question: Question = { id: await scene.send(text), text, state: 'queued', isSeen: false }
        questions.push(question)
        line.push(question)
      } else if (next.do === 'resend' && chosen) await scene.send(chosen.text, { id: chosen.id })
      else if (next.do === 'answer' && running()) {
        reply.resolve('An answer.')
        end('done')
      } else if (next.do === 'fail' && running()) {
        reply.reject(new Error('401'))
        end('failed')
      } else if (next.do === 'stop' && running()) {
        await scene.stop(scene)
        end('stopped')
      } else if (next.do === 'retry' && chosen) {
        await scene.retry(request)
        if (chosen.state === 'stopped' || chosen.state === 'failed') {
          if (!line.includes(chosen)) line.push(Object.assign(chosen, { before: chosen.state }))
          chosen.state = 'queued'
        }
      } else if (next.do === 'withdraw' && chosen?.state === 'running') {
        await expect(scene.withdraw(request)).rejects.toMatchObject({ code: 'busy' })
      } else if (next.do === 'withdraw' && chosen) {
        await scene.withdraw(request)
        if (!chosen.isSeen) questions = questions.filter((it) => it !== chosen)
        else if (line.includes(chosen)) chosen.state = chosen.before ?? chosen.state
        line = line.filter((it) => it !== chosen)
      } else if (next.do === 'archive' && questions.length > 0) {
        await scene.archive({ assistant, archived: true })
        end('stopped')
        halt('stopped')
      } else if (next.do.startsWith('crash')) {
        const stored = scene.world.stored()
        const losesTurn = next.do !== 'crash' && running()
        const records = stored.logs.get(assistant) ?? []
        if (losesTurn) records.length = records.findLastIndex(({ kind }) => kind === 'turn-start')
        const world = createMemoryHost(stored)
        await scene.close()
        if (!losesTurn) end('failed')
        halt('failed')
        scene = await openScene({ world, assistant })
        starts = 0
        holdReplies()
      }
      const front = running() ? undefined : line.find(({ state }) => state === 'queued')
      if (front) {
        front.state = 'running'
        starts++
      }
      const expected = Object.fromEntries(questions.map(({ id, text, state }) => [id, `${text} ${state}`]))
      await vi.waitFor(
        async () => {
          expect([await shown(), scene.world.asked.length]).toEqual([expected, starts])
          expect((await scene.summary())?.answering ?? false).toBe(running() !== undefined)
        },
        { interval: 1 },
      )
    }
    await scene.close()
  })
  await fc.assert(holds, fuzz(60))
}, 600_000)

test('a record from before questions had a state opens with each as it was', async () => {
  const scene = await openScene()
  await scene.ask('First?')
  await scene.close()
  const waiting = (id: string, failure?: object) => ({ id, text: id, files: [], images: [], failure })
  const { data } = scene.world.files.get(scene.assistant) as { data: { queue: object[] } }
  data.queue = [
    waiting('a', { code: 'stopped', message: 'Stopped.' }),
    waiting('b', { message: 'No key' }),
    waiting('c'),
  ]
  expect((await (await openScene(scene)).chat()).exchanges.slice(1)).toMatchObject([
    { id: 'a', state: 'stopped', unsent: true },
    { id: 'b', state: 'failed', failure: { message: 'No key' } },
    { id: 'c', state: 'failed', failure: { code: 'interrupted' } },
  ])
})
