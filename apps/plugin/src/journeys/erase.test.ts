import { gate, post, sideChat, until, viewWhen } from '@side-assistant/harness'
import { newAssistantId } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { useStage } from './stage.ts'

const stage = useStage()

const filesHolding = (...needles: string[]) =>
  Object.entries(stage.dsh.storedFiles())
    .filter(([path, text]) => needles.some((needle) => path.includes(needle) || text.includes(needle)))
    .map(([path]) => path)

/** A temporary chat with one answer, stored everywhere that DSH stores a session. */
async function storedChat(create = {}) {
  const main = await stage.dsh.createSession()
  await main.run('Say hello.')
  const chat = sideChat(stage.dsh, main, { temporary: true, ...create })
  const secret = `secret-${crypto.randomUUID()}`
  await chat.ask(`What is ${secret}?`)
  await until('the cache row', () => filesHolding(chat.assistant).some((path) => path.includes('projcache')))
  return { main, chat, traces: () => filesHolding(chat.assistant, secret) }
}

test('ten erasures at once, in the middle of an answer, leave no file and the main log as it was', async () => {
  const { main, chat, traces } = await storedChat()
  const events = await main.events()
  const answering = gate()
  stage.model.script('side', { text: ['Half', answering] })
  await chat.send('More?')
  await chat.send('And a queued one?')
  await answering.reached
  expect(new Set(traces().map((path) => path.split('/')[0]))).toEqual(
    new Set(['sessions', 'storages', 'side-assistant']),
  )

  await Promise.all(Array.from({ length: 10 }, () => post(stage.dsh, 'erase', chat)))
  expect(traces()).toEqual([])
  await expect(chat.send('Still there?')).rejects.toMatchObject({ code: 'unknown-assistant' })
  expect(await main.events()).toEqual(events)
  await stage.dsh.restart()
  expect(traces()).toEqual([])
})

test('a main session’s id, an unknown id and a path are refused, and nothing is touched', async () => {
  const { main, chat } = await storedChat()
  await stage.dsh.restart()
  const before = stage.dsh.storedFiles()
  for (const assistant of [main.id, newAssistantId(), `../${chat.assistant}`, stage.dsh.home]) {
    await expect(post(stage.dsh, 'erase', { assistant })).rejects.toThrow(/not the id of a side assistant|no assistant/)
  }
  expect(stage.dsh.storedFiles()).toEqual(before)
})

test('a host killed in the middle of erasing finishes the job at its next start', async () => {
  const { main, chat, traces } = await storedChat()
  const events = await main.events()
  const erasing = post(stage.dsh, 'erase', chat).catch(() => {})
  // The chat leaves the list as soon as the intent is on disk, before anything is removed.
  await viewWhen(stage.dsh, `session:${main.id}`, (view) => !view.assistants[chat.assistant])
  await stage.dsh.kill()
  await erasing
  await stage.dsh.restart()
  await expect.poll(traces).toEqual([])
  expect((await main.events()).slice(0, events.length)).toEqual(events)
})
