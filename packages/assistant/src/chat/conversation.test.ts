import { LIMITS, newAssistantId } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

const never = () => new Promise<string>(() => {})

test('nothing is stored or started before the first question', async () => {
  const scene = await openScene()
  await scene.preload({ session: 'main' })
  await scene.catalog({ session: 'main' })
  expect(await scene.chat()).toMatchObject({ exchanges: [], queue: [] })
  expect([scene.world.files.size, scene.world.chats.size]).toEqual([0, 0])
})

test('an answer carries its tokens and the main step it was current to, and is unread until seen', async () => {
  const scene = await openScene()
  await scene.ask('> quoted\nWhat now?')
  expect((await scene.chat()).exchanges).toMatchObject([
    { state: 'done', steps: [{ text: 'An answer.' }], tokens: { input: 100, cached: 90, output: 5 }, mainStep: 1 },
  ])
  expect(await scene.summary()).toMatchObject({ title: 'What now?', unread: true })
  await scene.markRead(scene)
  expect((await scene.summary())?.unread).toBe(false)
})

test('a question that never reached the model is kept for Retry', async () => {
  const scene = await openScene()
  const { openAgent } = scene.world.host
  scene.world.host.openAgent = () => Promise.reject(new Error('no such preset'))
  const question = await scene.send('Hello?')
  await scene.idle()
  expect((await scene.chat()).exchanges).toMatchObject([{ unsent: true, failure: { message: 'no such preset' } }])
  scene.world.host.openAgent = openAgent
  await scene.retry({ assistant: scene.assistant, question })
  await scene.idle()
  expect((await scene.chat()).exchanges).toMatchObject([{ state: 'done', question: { text: 'Hello?' } }])
})

test('a full queue refuses the next question', async () => {
  const scene = await openScene()
  scene.world.reply = never
  for (let count = 0; count < LIMITS.queuedQuestions; count++) await scene.send('more')
  await expect(scene.send('one too many')).rejects.toMatchObject({ code: 'too-many' })
})

test('a long chat opens on its end and gives older exchanges on demand', async () => {
  const scene = await openScene()
  for (let count = 0; count < 25; count++) await scene.ask(`question ${count}`)
  expect((await scene.chat()).first).toBe(5)
  const older = await scene.exchanges({ assistant: scene.assistant, from: 3, to: 5 })
  expect(older.map(({ question }) => question?.text)).toEqual(['question 3', 'question 4'])
})

test('closing lets go of every agent and session', async () => {
  const scene = await openScene()
  scene.world.reply = never
  await scene.send('one')
  await scene.close()
  expect(scene.world.openAgents.size).toBe(0)
  expect([...scene.world.logs.values()].map((log) => log.followers.size)).toEqual([0, 0])
})

test('a question that the model could never hold is refused, and the chat goes on', async () => {
  const scene = await openScene()
  const files = [{ name: 'big.log', text: 'x'.repeat(200_000) }]
  await expect(scene.send('Read this.', { files })).rejects.toMatchObject({ code: 'too-large' })
  await scene.ask('Something shorter.')
  expect((await scene.chat()).exchanges).toMatchObject([{ state: 'done' }])
})

test('the limit on assistants holds when their first questions race', async () => {
  const scene = await openScene()
  scene.world.host.openAgent = () => Promise.reject(new Error('not needed'))
  const ids = Array.from({ length: LIMITS.assistantsPerSession + 20 }, newAssistantId)
  const sent = await Promise.allSettled(ids.map((id) => scene.send('Hello?', {}, {}, id)))
  expect(sent.flatMap((it) => (it.status === 'rejected' ? it.reason.code : []))).toEqual(Array(20).fill('too-many'))
  expect(scene.world.files.size).toBe(LIMITS.assistantsPerSession)
})

test('files and images count together', async () => {
  const scene = await openScene()
  const images = Array(LIMITS.attachments - 1).fill({ name: 'a.png', mediaType: 'image/png', data: 'AAAA' })
  const file = { name: 'a.txt', text: 'a' }
  const create = { model: { provider: 'memory', model: 'vision' } }
  await expect(scene.send('These?', { images, files: [file, file] }, create)).rejects.toMatchObject({
    code: 'too-large',
  })
  await scene.ask('These?', { images, files: [file] }, create)
  const [{ id = '' } = {}] = (await scene.chat()).exchanges
  expect(await scene.question({ ...scene, question: id })).toMatchObject({
    text: 'These?',
    files: [file],
    images: { length: 9 },
  })
})

test('a choice that interrupts has the answer start again under it, and the queue goes on', async () => {
  const scene = await openScene()
  scene.world.reply = ({ spec }) => (spec.fullTools ? never() : 'Read-only.')
  await scene.send('one', {}, { fullTools: true })
  await scene.send('two')
  await expect.poll(() => scene.world.asked.length).toBe(1)
  await scene.choose({ assistant: scene.assistant, fullTools: false, interrupts: true })
  await scene.idle()
  expect(scene.world.asked.at(-1)?.message.parts).toEqual(['two'])
  expect((await scene.chat()).exchanges).toMatchObject(
    Array(2).fill({ state: 'done', steps: [{ text: 'Read-only.' }] }),
  )
})

test('a question whose log could not be saved is still there after a crash', async () => {
  const scene = await openScene()
  const { openAgent } = scene.world.host
  scene.world.host.openAgent = async (spec) => {
    const agent = await openAgent(spec)
    return { ...agent, run: (...turn) => agent.run(...turn).then(() => Promise.reject(new Error('ENOSPC'))) }
  }
  await scene.ask('Kept?')
  await scene.close()
  scene.world.logs.delete(scene.assistant)
  expect((await (await openScene(scene)).chat()).exchanges).toMatchObject([
    { question: { text: 'Kept?' }, state: 'failed', failure: { message: 'ENOSPC' } },
  ])
})
