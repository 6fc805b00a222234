import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gate, imageModel, type ModelRequest, post, sideChat, viewWhen } from '@side-assistant/harness'
import { describe, expect, test } from 'vitest'
import { finishedSession, openPanel, violations } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage({ images: true })

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
const image = { name: 'dot.png', mediaType: 'image/png', data: PIXEL } as const

async function openChat(create = {}) {
  const main = await stage.dsh.createSession({ files: { 'notes.txt': 'A POISON pill.' } })
  await main.run('Remember the word marzipan.')
  const { defaultModel } = await post(stage.dsh, 'catalog', { session: main.id })
  const chat = sideChat(stage.dsh, main, {
    model: { provider: defaultModel.provider, model: imageModel.id },
    ...create,
  })
  const retry = (question: string) => post(stage.dsh, 'retry', { assistant: chat.assistant, question })
  return { main, chat, retry, defaultModel }
}

const lastRequest = () => stage.model.requests('side').at(-1) as ModelRequest
const isPoisoned = ({ side, text }: ModelRequest) => side && text.includes('POISON')

const PASTE = { files: [{ name: 'big.log', text: 'POISON '.repeat(12_000) }] }

async function stopBeforeHeaders(chat: ReturnType<typeof sideChat>, start: () => Promise<unknown>) {
  const headers = gate()
  stage.model.script('side', { headersAfter: headers })
  await start()
  await headers.reached
  await post(stage.dsh, 'stop', chat)
  await chat.idle()
}

describe('after the provider has refused', () => {
  test.each(['overflow', 400] as const)('a paste with %s, the chat goes on whole without it', async (error) => {
    const { chat, retry } = await openChat()
    await chat.ask('First?')
    const relent = stage.model.always(isPoisoned, { error })
    const refused = await chat.ask('Read this.', PASTE)
    expect(refused).toMatchObject({ state: 'failed', refused: true })
    await stopBeforeHeaders(chat, () => retry(refused.id))
    await retry(refused.id)
    expect(await chat.answer()).toMatchObject({ id: refused.id, state: 'failed', refused: true })
    await stage.dsh.restart()
    await chat.ask('Third?')
    expect(lastRequest().text).toMatch(/marzipan.*First\?.*Third\?$/s)

    relent()
    await retry(refused.id)
    await chat.idle()
    expect(lastRequest().text.split('big.log')).toHaveLength(2)
    expect((await chat.view()).exchanges.map(({ state }) => state)).toEqual(['done', 'done', 'done'])
  })

  test.each(['overflow', 400] as const)(
    'with %s a request that has a stopped paste, only that is lost',
    async (error) => {
      const { chat } = await openChat()
      await chat.ask('First?')
      await stopBeforeHeaders(chat, () => chat.send('Read this.', PASTE))
      stage.model.always(isPoisoned, { error })
      expect((await chat.ask('Third?')).state).toBe('done')
      expect(lastRequest().text).toMatch(/marzipan.*First\?.*Third\?/s)
    },
  )

  test('the Retry of an earlier question, the next Retry still names it', async () => {
    const { chat, retry } = await openChat()
    stage.model.script('side', { text: 'Half', end: 'length' }, 'An answer.', { error: 400 })
    const { id } = await chat.ask('First?')
    await chat.ask('Second?')
    for (const _ of [1, 2]) await retry(id).then(chat.idle)
    expect(lastRequest().messages.at(-1)?.text).toContain('First?')
  })

  test('a question for legal reasons, the next is sent without it', async () => {
    const { chat } = await openChat()
    stage.model.always(isPoisoned, { error: 451 })
    expect((await chat.ask('Is POISON lawful?')).refused).toBe(true)
    expect((await chat.ask('Second?')).state).toBe('done')
  })

  test('a button’s question, Retry is briefed on its subject', async () => {
    const { chat, retry } = await openChat()
    await chat.ask('First?')
    stage.model.script('side', { error: 400 })
    const { id } = await chat.ask('What did I miss?', { subject: { kind: 'away', from: 1, to: 1 } })
    await retry(id).then(chat.idle)
    expect(lastRequest().text.split('<away')).toHaveLength(2)
  })

  test('the main session’s own text, the assistant answers that it cannot see that', async () => {
    const { main, chat, retry } = await openChat()
    await chat.ask('First?')
    await main.run('Take the POISON.')
    stage.model.always(isPoisoned, { error: 400 })
    await retry((await chat.ask('Second?')).id).then(chat.idle)
    const third = await chat.ask('Third?')
    expect([third.state, third.mainStep]).toEqual(['done', undefined])
    expect(lastRequest().text).toMatch(/First\?.*Second\?.*Third\?.*cannot be read now/s)
  })

  test('an image, Retry sends it again, and a text-only model can be chosen', async () => {
    const { chat, retry, defaultModel } = await openChat()
    stage.model.always(({ images }) => images.length > 0, { error: 400 })
    await retry((await chat.ask('What is this?', { images: [image] })).id)
    expect([(await chat.answer()).refused, lastRequest().images.length]).toEqual([true, 1])
    await post(stage.dsh, 'choose', { ...chat, model: defaultModel })
    expect((await chat.ask('Words?')).state).toBe('done')
  })

  test('the image of a first question, the next one is briefed in full', async () => {
    const { chat } = await openChat({ temporary: true })
    stage.model.always(({ images }) => images.length > 0, { error: 400 })
    const hold = gate()
    stage.model.script('side', { error: 400, headersAfter: hold })
    await chat.send('What is this?', { images: [image] })
    await chat.send('Just words, then.')
    hold.release()
    expect((await chat.answer()).state).toBe('done')
    expect(lastRequest().text).toMatch(/marzipan.*Just words/s)
    expect(lastRequest().text).not.toContain('What is this?')
    expect(lastRequest().sessionLog).toBeUndefined()
  })

  test('a tool’s result, Retry goes on without that result', async () => {
    const { chat, retry } = await openChat()
    stage.model.always(isPoisoned, { error: 400 })
    stage.model.script('side', { tools: [{ name: 'read', args: { file_path: 'notes.txt' } }] })
    const failed = await chat.ask('What is in the notes?')
    expect([failed.state, failed.refused]).toEqual(['failed', undefined])
    await retry(failed.id)
    expect((await chat.answer()).state).toBe('done')
    expect(lastRequest().text).toMatch(/What is in the notes\?.*This result is left out/s)
  })

  test.each(['overflow', 400] as const)('the history with %s, the chat starts afresh and says so', async (error) => {
    const { chat, retry } = await openChat()
    stage.model.script('side', { tools: [{ name: 'recall_step', args: { step: 1 } }] }, 'A POISON answer.')
    await chat.ask('First?')
    stage.model.always(isPoisoned, { error })
    const { id, state } = await chat.ask('Second?')
    expect(state).toBe(error === 400 ? 'failed' : 'done')
    await retry(id)
    expect(await chat.answer()).toMatchObject({ state: 'done', startsAfresh: true })
    expect((await chat.ask('Third?')).state).toBe('done')
    expect(lastRequest().text).toMatch(/Second\?.*marzipan.*Side answer\..*Third\?$/s)
    expect(lastRequest().text).not.toContain('First?')
  })

  test('the history and the main session’s text alike, the chat goes on without both', async () => {
    const { main, chat, retry } = await openChat()
    await main.run('Take the POISON.')
    await chat.ask('First?')
    stage.model.always(isPoisoned, { error: 400 })
    await retry((await chat.ask('Second?')).id)
    expect(await chat.answer()).toMatchObject({ state: 'done', startsAfresh: true })
    expect((await chat.ask('Third?')).state).toBe('done')
    expect(lastRequest().text).toMatch(/Second\?.*Third\?.*cannot be read now/s)
  })

  test('a briefing that overflows by itself, the chat goes on without it', async () => {
    const { main, chat, retry } = await openChat()
    await main.run('Take the POISON.')
    stage.model.always(isPoisoned, { error: 'overflow' })
    await retry((await chat.ask('First?')).id)
    expect((await chat.answer()).state).toBe('done')
    expect((await chat.ask('Second?')).state).toBe('done')
    expect(lastRequest().text).toMatch(/Second\?.*cannot be read now/s)
  })

  test('a full chat whose tokens it does not count, that is compacted', async () => {
    const { chat } = await openChat()
    stage.model.script('side', { text: 'A POISON answer. '.repeat(300), usage: { promptTokens: 0, cachedTokens: 0 } })
    await chat.ask('First?')
    stage.model.always((request) => isPoisoned(request) && request.purpose !== 'compaction', { error: 'overflow' })
    expect((await chat.ask('Second?')).state).toBe('done')
  })

  test('AGENTS.md, the chat goes on once full tools are off', async () => {
    const { main, chat, retry } = await openChat({ fullTools: true })
    await writeFile(join(main.cwd, 'AGENTS.md'), 'POISON rules')
    stage.model.always(isPoisoned, { error: 400 })
    const { id, state } = await chat.ask('First?')
    await post(stage.dsh, 'choose', { ...chat, fullTools: false })
    await retry(id)
    expect([state, (await chat.answer()).state]).toEqual(['failed', 'done'])
  })

  test('a summary of the history, the chat starts afresh without that too', async () => {
    const { chat } = await openChat()
    stage.model.script('side', 'A long answer. '.repeat(300))
    await chat.ask('First?')
    stage.model.script(({ purpose }) => purpose === 'compaction', 'A POISON summary.')
    stage.model.script('side', { error: 'overflow' })
    stage.model.always(isPoisoned, { error: 'overflow' })
    expect(await chat.ask('Second?')).toMatchObject({ state: 'done', startsAfresh: true })
    stage.model.script('side', 'A long answer. '.repeat(300))
    await chat.ask('Third?')
    stage.model.script('side', { error: 'overflow' }, { tools: [{ name: 'recall_step', args: { step: 1 } }] })
    await chat.ask('Fourth?')
    expect(lastRequest().messages.at(-1)?.role).toBe('tool')
  })

  test('a typed question, it returns to the draft, and its files on request', async () => {
    const panel = await openPanel(stage)
    stage.model.always(isPoisoned, { error: 'overflow' })
    await panel.region
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.log', mimeType: 'text/plain', buffer: Buffer.from('POISON') })
    await panel.button('Remove a.log').waitFor()
    await panel.send('Read this log')
    await expect.poll(() => panel.composer.inputValue()).toBe('Read this log')
    await panel.log.getByText('sent without this question').waitFor()
    expect(await violations(panel.page)).toEqual([])
    await panel.button('Back to draft').click()
    await panel.button('Remove a.log').click()
    expect(await panel.composer.inputValue()).toBe('Read this log')
    await panel.ask('Something else')
  })
})

test('a chat with an image from a tool goes on when its model stops taking images', async () => {
  const { main, chat, defaultModel } = await openChat({ fullTools: true })
  await writeFile(join(main.cwd, 'dot.png'), Buffer.from(PIXEL, 'base64'))
  stage.model.script('side', { tools: [{ name: 'read_image', args: { file_path: 'dot.png' } }] })
  await chat.ask('Look at the dot.')
  expect(lastRequest().images).toHaveLength(1)
  const path = join(stage.dsh.home, 'side-assistant', `${chat.assistant}.json`)
  await stage.dsh.stop()
  await writeFile(path, (await readFile(path, 'utf8')).replace(`"${imageModel.id}"`, `"${defaultModel.model}"`))
  await stage.dsh.restart()
  expect((await chat.ask('And now?')).state).toBe('done')
  expect([lastRequest().body.model, lastRequest().images]).toEqual([defaultModel.model, []])
})

test('thinking can be turned on after a tool call made with it off, and the request then only grows', async () => {
  const main = await finishedSession(stage)
  const chat = sideChat(stage.dsh, main)
  stage.model.script('side', { tools: [{ name: 'recall_step', args: { step: 1 } }] })
  await chat.ask('First?')
  expect(lastRequest().body.thinking).toEqual({ type: 'disabled' })
  const { defaultModel } = await post(stage.dsh, 'catalog', { session: main.id })
  await post(stage.dsh, 'choose', { ...chat, model: { ...defaultModel, reasoningEffort: 'high' } })
  stage.model.script('side', { reasoning: 'My own thought.', text: 'Yes.' })
  expect((await chat.ask('Second?')).state).toBe('done')
  const { messages } = lastRequest()
  await chat.ask('Third?')
  expect(lastRequest().messages.slice(0, messages.length + 1)).toMatchObject([
    ...messages,
    { reasoning_content: 'My own thought.' },
  ])
})

describe('Stop', () => {
  test('before the provider’s headers ends an answer and a main turn alike', async () => {
    const { main, chat, retry } = await openChat()
    const [mainHeaders, sideHeaders] = [gate(), gate()]
    stage.model.script(main.id, { headersAfter: mainHeaders })
    stage.model.script('side', { headersAfter: sideHeaders })
    await main.prompt('Go on.')
    const question = await chat.send('First?')
    await Promise.all([mainHeaders.reached, sideHeaders.reached])
    await stage.dsh.rpc('session.cancel', { sessionId: main.id })
    await viewWhen(stage.dsh, `progress:${main.id}`, ({ state }) => state === 'idle')
    await post(stage.dsh, 'stop', chat)
    expect((await chat.answer()).state).toBe('stopped')
    await chat.ask('Is it running?')
    expect(lastRequest().text.split('<briefing').at(-1)).toMatch(/stopped/i)
    await stage.dsh.restart()
    expect((await chat.view()).exchanges[0]?.state).toBe('stopped')
    await retry(question)
    await chat.idle()
    expect((await chat.view()).exchanges[0]?.state).toBe('done')
  })

  test('keeps its text through a Retry that waits, is withdrawn or fails', async () => {
    const panel = await openPanel(stage)
    const [first, second] = [gate(), gate()]
    stage.model.script(
      'side',
      { text: ['The kept half', first] },
      { text: ['Another', second, ' answer.'] },
      { error: 401 },
    )
    await panel.send('First?')
    await panel.log.getByText('The kept half').waitFor()
    await panel.button('Stop').click()
    await panel.button('Retry').waitFor()
    await panel.send('Second?')
    await second.reached
    await panel.button('Retry').click()
    await panel.log.getByText('after the current answer').waitFor()
    await panel.region.getByRole('list', { name: 'Queued questions' }).getByRole('button', { name: 'Remove' }).click()
    await panel.button('Retry').waitFor()
    second.release()
    await panel.button('Stop').waitFor({ state: 'hidden' })
    expect(stage.model.requests('side')).toHaveLength(2)
    await panel.button('Retry').click()
    await panel.log.getByText(/API key/).waitFor()
    expect(await panel.log.getByText('The kept half').count()).toBe(1)
  })
})

test('turning Full tools off while the first question is on its way holds', async () => {
  const panel = await openPanel(stage)
  const network = gate()
  await panel.page.route('**/side-assistant/ask', (route) => network.pass().then(() => route.continue()))
  await panel.button('Full tools').click()
  await panel.region.getByRole('button', { name: 'Full tools', pressed: true }).waitFor()
  stage.model.always(({ side, tools }) => side && tools.includes('write'), { headersAfter: gate() })
  await panel.send('First?')
  await network.reached
  await panel.button('Full tools').click()
  network.release()
  await panel.log.getByText('Side answer.').waitFor()
  expect(lastRequest().tools).not.toContain('write')
  const { assistants } = await viewWhen(stage.dsh, `session:${panel.main.id}`)
  expect(Object.values(assistants)).toMatchObject([{ fullTools: false }])
})
