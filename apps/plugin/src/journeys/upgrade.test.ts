import { type Dsh, imageModel, post, RC8, sideChat, startDsh, startModel, viewWhen } from '@side-assistant/harness'
import { describe, expect, inject, test } from 'vitest'
import { scratchFolder } from './new-user.ts'
import { copyOfHome, useStage } from './stage.ts'

async function assistantsOf(dsh: Dsh, main: { id: string }) {
  const { assistants } = await viewWhen(dsh, `session:${main.id}`)
  return Object.values(assistants).sort((a, b) => a.createdAt - b.createdAt)
}

const storedHome = await copyOfHome('home-rc8')

describe('a home that version 1.0.0 wrote on rc.8', () => {
  const stage = useStage({ home: storedHome })
  const inCodeMode = { id: 'session-855ff8d7-d206-448e-a9be-c72861e2b2fb' }
  const standard = { id: 'session-0318f906-7cad-45df-804c-7863e68aff2e' }

  async function chatsOf(main: { id: string }) {
    return (await assistantsOf(stage.dsh, main)).map(({ id }) => sideChat(stage.dsh, main, {}, id))
  }

  test('shows every exchange as it ended', async () => {
    const chats = [...(await chatsOf(inCodeMode)), ...(await chatsOf(standard))]
    const views = await Promise.all(chats.map((chat) => chat.view()))
    expect(views.map(({ problem }) => problem)).toEqual([undefined, undefined, undefined, undefined])
    expect(
      views.map(({ exchanges }) =>
        exchanges.map(({ question, state, steps }) => [question?.text, state, steps.at(-1)?.text]),
      ),
    ).toEqual([
      [['Is that right?', 'done', 'Yes, it divides back to 7.']],
      [
        ['Which word?', 'done', 'Nougat (step 1).'],
        ['Why?', 'stopped', 'Because it'],
      ],
      [
        ['它甜吗？', 'done', '很甜。'],
        ['Stopped early?', 'failed', ''],
        ['Once more?', 'done', 'Side answer.'],
      ],
      [
        ['Long one?', 'done', 'A long answer. '.repeat(300)],
        ['And then?', 'done', 'After compacting.'],
      ],
    ])
  })

  test('goes on with full tools beside Code Mode, whose preset has another name now', async () => {
    const [chat] = await chatsOf(inCodeMode)
    stage.model.script('side', { tools: [{ name: 'run_code', args: { code: 'return 6 + 7', description: 'Add' } }] })
    expect(await chat.ask('And their sum?')).toMatchObject({
      state: 'done',
      steps: [{ calls: [{ state: 'done', output: expect.stringContaining('13') }] }, { text: 'Side answer.' }],
    })
    expect(stage.model.requests('side')[0]?.text).toContain('divides back to 7')
  })

  test('moves chats off a model that has left the catalogue, keeps their effort, and leaves the others', async () => {
    const { defaultModel } = await post(stage.dsh, 'catalog', { session: standard.id })
    const shown = (await assistantsOf(stage.dsh, standard)).map(({ model }) => model?.model)
    expect([defaultModel.model, ...shown]).toEqual([
      'deepseek-flash',
      'deepseek-flash',
      'deepseek-v4-pro',
      'deepseek-flash',
    ])
    await stage.dsh.restart()
    for (const chat of [...(await chatsOf(standard)), sideChat(stage.dsh, standard)]) {
      expect((await chat.ask('And now?')).state).toBe('done')
    }
    const requests = stage.model.requests('side')
    expect(requests.map(({ body }) => [body.model, body.reasoning_effort])).toEqual([
      ['deepseek-flash', undefined],
      ['deepseek-v4-pro', 'high'],
      ['deepseek-flash', undefined],
      ['deepseek-flash', undefined],
    ])
    for (const { text, messages } of requests) {
      // The persona is newer than these chats, and DSH sends a changed one last, to keep the cache.
      expect([text, messages.findLast(({ role }) => role !== 'system')?.text]).toEqual([
        expect.stringContaining('nougat'),
        'And now?',
      ])
    }
  })

  test('erases a chat from the cache that rc.8 left behind, and keeps the other rows', async () => {
    const rows = () => JSON.parse(stage.dsh.storedFiles()['storages/session_projcache.json'] ?? '').tables.sessions
    const [chat] = await chatsOf(inCodeMode)
    const { [chat.assistant]: row, ...rest } = rows()
    await post(stage.dsh, 'erase', chat)
    expect([row, rows()]).toEqual([expect.anything(), rest])
  })
})

test('DSH upgraded in place keeps the plugin, and a chat with an image moves to a model that takes it', async () => {
  const home = await scratchFolder()
  await using model = await startModel()
  await using old = await startDsh({ model, release: RC8, home, images: true, plugins: [inject('plugin')] })
  const main = await old.createSession()
  await main.run('Say hello.')
  const data = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
  const before = sideChat(old, main, { model: { provider: 'deepseek-official', model: imageModel.id } })
  await before.ask('What is this?', { images: [{ name: 'dot.png', mediaType: 'image/png', data }] })
  await old.stop()

  const models = [{ id: 'deepseek-flash' }, { id: 'other-vision', inputModalities: ['text', 'image'] }]
  await using dsh = await startDsh({ model, home, provider: { models } })
  expect((await sideChat(dsh, main, {}, before.assistant).ask('And now?')).state).toBe('done')
  expect(model.requests('side').at(-1)).toMatchObject({ body: { model: 'other-vision' }, images: { length: 1 } })
})
