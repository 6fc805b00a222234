import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { gate, post, type Reply, sideChat, startDsh, until, viewWhen } from '@side-assistant/harness'
import { describe, expect, test } from 'vitest'
import { useStage } from './stage.ts'

const stage = useStage({ provider: { streamIdleTimeoutMs: 1500 } })

async function openChat(create = {}) {
  const main = await stage.dsh.createSession()
  await main.run('Remember the word marzipan.')
  const chat = sideChat(stage.dsh, main, create)
  async function retry(question: string) {
    await post(stage.dsh, 'retry', { assistant: chat.assistant, question })
    return chat.answer()
  }
  return { main, chat, retry }
}

const storedPath = (...parts: string[]) =>
  join(
    stage.dsh.home,
    Object.keys(stage.dsh.storedFiles()).find((path) => parts.every((it) => path.includes(it))) ?? '?',
  )
const lastRequest = () => stage.model.requests('side').at(-1)?.text ?? ''

describe('the provider', () => {
  test.each<[string, Reply, RegExp]>([
    ['a 429', { error: 429 }, /Rate limit/],
    ['a stall', { text: 'Half', end: 'stall' }, /timeout|idle/i],
    ['a cut', { text: 'Half', end: 'cut' }, /\w/],
    ['malformed chunks', { text: 'Half', end: 'malformed' }, /malformed|invalid JSON/i],
    ['an empty answer', {}, /no content/],
    ['thought with no answer', { reasoning: 'Hmm.' }, /no answer|no content/],
    ['the output limit', { text: 'Half', end: 'length' }, /output limit/],
    ['a context overflow', { error: 'overflow' }, /context length/],
  ])('%s shows its cause, and Retry answers', async (_fault, reply, cause) => {
    const { chat, retry } = await openChat()
    const recover = stage.model.always('side', reply)
    const failed = await chat.ask('Which word?')
    expect(failed).toMatchObject({ state: 'failed', failure: { message: expect.stringMatching(cause) } })
    recover()
    expect(await retry(failed.id)).toMatchObject({ id: failed.id, state: 'done', steps: [{ text: 'Side answer.' }] })
    expect(lastRequest()).toContain('marzipan')
    expect(lastRequest().split('Which word?')).toHaveLength(2)
    expect((await chat.view()).exchanges).toHaveLength(1)
  })

  test('a model that no longer exists shows its cause, and Retry works with another', async () => {
    const { main, chat, retry } = await openChat()
    await chat.ask('First?')
    await stage.dsh.stop()
    const path = storedPath(`${chat.assistant}.json`)
    await writeFile(path, (await readFile(path, 'utf8')).replace(/"provider":"[^"]+"/, '"provider":"removed"'))
    await stage.dsh.restart()
    const failed = await chat.ask('Second?')
    expect(failed).toMatchObject({ state: 'failed', failure: { message: expect.stringContaining('removed') } })
    await post(stage.dsh, 'choose', {
      ...chat,
      model: (await post(stage.dsh, 'catalog', { session: main.id })).defaultModel,
    })
    expect((await retry(failed.id)).state).toBe('done')
  })

  test('a chat that was compacted is briefed in full again, and still shows every exchange', async () => {
    const { chat } = await openChat()
    stage.model.script('side', 'A long answer. '.repeat(300))
    await chat.ask('First?')
    stage.model.script('side', { error: 'overflow' })
    expect((await chat.ask('Second?')).state).toBe('done')
    expect(lastRequest()).toMatch(/Scripted summary.*marzipan/s)
    await chat.ask('Third?')
    expect(lastRequest()).toMatch(/Scripted summary.*marzipan/s)
    expect((await chat.view()).exchanges.map(({ question }) => question?.text)).toEqual(['First?', 'Second?', 'Third?'])
  })
})

describe('storage', () => {
  test.each([
    ['empty', ''],
    ['torn', '{"version":1,"data":{"id":"si'],
    ['from a newer version', '{"version":2,"data":{}}'],
  ])('a state file that is %s is never overwritten, and the chat goes on', async (_fault, content) => {
    const { main, chat } = await openChat()
    await chat.ask('First?')
    await stage.dsh.stop()
    const path = storedPath(`${chat.assistant}.json`)
    await writeFile(path, content)
    await stage.dsh.restart()
    expect((await viewWhen(stage.dsh, `session:${main.id}`)).assistants[chat.assistant]?.title).toBe('First?')
    await chat.ask('Second?')
    expect((await chat.view()).exchanges.map(({ state }) => state)).toEqual(['done', 'done'])
    expect(await readFile(path, 'utf8')).toBe(content)
  })

  test('a folder that refuses writes refuses the question with the cause, and the same question then goes through', async () => {
    const { chat } = await openChat()
    const folder = join(stage.dsh.home, 'side-assistant')
    await rm(folder, { recursive: true, force: true })
    await writeFile(folder, 'in the way')
    const question = { id: crypto.randomUUID() }
    await expect(chat.send('Hello?', question)).rejects.toMatchObject({
      code: 'storage',
      message: expect.stringMatching(/Could not save/),
    })
    await rm(folder)
    expect((await chat.ask('Hello?', question)).state).toBe('done')
  })

  test('a log that vanishes under a live assistant ends in an error with Retry, and the chat starts anew', async () => {
    const { chat, retry } = await openChat()
    await chat.ask('First?')
    await rm(dirname(storedPath(`${chat.assistant}/`, '.zstd')), { recursive: true })
    const failed = await chat.ask('Second?')
    expect(failed).toMatchObject({ state: 'failed', question: { text: 'Second?' } })
    expect((await chat.view()).problem?.code).toBe('log-missing')
    expect(await retry(failed.id)).toMatchObject({ state: 'done', question: { text: 'Second?' } })
    expect(lastRequest()).toContain('marzipan')
  })

  test('a log that refuses writes ends in an error, and Retry works once it takes them again', async () => {
    const { chat, retry } = await openChat()
    await chat.ask('First?')
    const log = storedPath(`${chat.assistant}/`, '.zstd')
    await rename(log, `${log}.aside`)
    await mkdir(log)
    const failed = await chat.ask('Second?')
    expect(failed).toMatchObject({ state: 'failed', failure: { message: expect.stringContaining('EISDIR') } })
    await rm(log, { recursive: true })
    await rename(`${log}.aside`, log)
    await retry(failed.id)
    await stage.dsh.restart()
    expect((await chat.view()).exchanges.map(({ state }) => state)).toEqual(['done', 'done'])
  })

  test('two hosts on one home never write to the same chat, and each sees what the other did', async () => {
    const { main, chat } = await openChat()
    await chat.ask('First?')
    await using other = await startDsh({ model: stage.model, home: stage.dsh.home })
    const sameChat = sideChat(other, main, {}, chat.assistant)
    await expect(sameChat.send('From the other?')).rejects.toMatchObject({ code: 'in-use' })

    await sideChat(other, main).ask('Anything new?')
    await main.run('Now remember nougat.')
    await until('the main log', () =>
      Object.values(stage.dsh.storedFiles()).some((it) => /nougat.*turn\/end/s.test(it)),
    )
    await chat.ask('Second?')
    await stage.dsh.kill()
    await sameChat.ask('Third?')
    expect(lastRequest()).toMatch(/First\?.*nougat.*Second\?.*Third\?/s)
    await sideChat(other, main).ask('And the new word?')
    expect(lastRequest()).toContain('nougat')
    await other.stop()
    await stage.dsh.restart()
    expect((await chat.view()).exchanges.map(({ state }) => state)).toEqual(['done', 'done', 'done'])
  })
})

test.each(['compacted', 'forked', 'archived'])(
  'a main session %s during a question loses no answer',
  async (change) => {
    const { main, chat } = await openChat()
    stage.model.script(main.id, 'A long answer. '.repeat(300))
    await main.run('Go on.')
    const answering = gate()
    stage.model.script('side', { text: ['Half', answering, ' and half.'] })
    await chat.send('First?')
    await answering.reached
    if (change === 'compacted') await main.command('/compact')
    else await stage.dsh.rpc(change === 'forked' ? 'session.fork' : 'workspace.archiveSession', { sessionId: main.id })
    answering.release()
    expect((await chat.answer()).steps).toMatchObject([{ text: 'Half and half.' }])
    stage.model.script('side', { tools: [{ name: 'recall_step', args: { step: 1 } }] })
    expect((await chat.ask('Second?')).steps[0]?.calls[0]?.output).toContain('marzipan')
    expect((await viewWhen(stage.dsh, `session:${main.id}`)).archived).toBe(change === 'archived')
  },
)
