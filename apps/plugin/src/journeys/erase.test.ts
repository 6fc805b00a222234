import { hash } from 'node:crypto'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { gate, imageModel, post, sideChat, startDsh, until, viewWhen } from '@side-assistant/harness'
import { newAssistantId } from '@side-assistant/protocol'
import { DISK_PATHS, fullDiskRows } from '@side-assistant/simulation'
import { describe, expect, onTestFinished, test } from 'vitest'
import { uniquePng } from './png.ts'
import { isLogOf, onRc8, useStage } from './stage.ts'

/** What the switch for session search on the Plugins page adds. It has a query service of its own. */
const sessionSearch = {
  id: 'optional-session-search',
  name: 'cordis:group',
  group: true,
  isolate: { sessionQuery: true },
  config: [
    {
      id: 'index',
      name: '@deepseek-ai/dsh-session-query-sqlite',
      config: { path: ':memory:', openAt: 'first-search' },
    },
    { id: 'search-tools', name: '@deepseek-ai/dsh-tool-session-query' },
  ],
}
/** The `@` menu is cut at three rows, so that a few chats can crowd it. */
const patch = [
  ...fullDiskRows(),
  { id: 'session-reference', config: { candidateLimit: 3 } },
  ...(onRc8 ? [] : [{ insert: [sessionSearch] }]),
]
const stage = useStage({ images: true, patch })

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

test('another plugin’s session with an id like ours is neither asked in nor erased', async () => {
  const main = await stage.dsh.createSession()
  await main.run('Say hello.')
  const chat = sideChat(stage.dsh, main)
  const sessionId = chat.assistant
  await stage.dsh.rpc('session.create', { sessionId, cwd: main.cwd })
  await stage.dsh.rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: 'Mine alone.' }] })
  const ownLog = () => filesHolding('Mine alone.').filter((path) => path.startsWith('sessions/'))
  await until('its log', () => ownLog().length > 0)
  await stage.dsh.restart()

  await chat.ask('Whose is this?')
  await chat.ask('And now?')
  expect(stage.model.requests(({ raw }) => raw.includes('And now?'))).toEqual([])
  await post(stage.dsh, 'erase', chat)
  expect(ownLog()).toHaveLength(1)
  expect(filesHolding('And now?')).not.toContain(ownLog()[0])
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

test('the temporary files of writes that a kill cut short go too, also of a chat that never got its record', async () => {
  const { chat, traces } = await storedChat()
  const unborn = newAssistantId()
  const [row = '', text = ''] =
    Object.entries(stage.dsh.storedFiles()).find(
      (it) => /projcache/.test(it[0]) && it.join().includes(chat.assistant),
    ) ?? []
  await stage.dsh.kill()
  const torn = {
    [join(dirname(row), `.${crypto.randomUUID()}.tmp`)]: `${text} torn-secret`,
    [`side-assistant/${unborn}.json.tmp-1798895915abcdef`]: '{"version":1,"data":{"title":"torn-secret',
    [`side-assistant/${unborn}.lock`]: '',
  }
  for (const [path, content] of Object.entries(torn)) await writeFile(join(stage.dsh.home, path), content)
  await stage.dsh.restart()
  await post(stage.dsh, 'erase', chat)
  await expect(post(stage.dsh, 'erase', { assistant: unborn })).rejects.toMatchObject({ code: 'unknown-assistant' })
  expect([...traces(), ...filesHolding('torn-secret', unborn)]).toEqual([])
})

test('a second DSH on the home drops an erased chat, and writes nothing of it back', async () => {
  const { main, chat, traces } = await storedChat()
  await using other = await startDsh({ model: stage.model, home: stage.dsh.home, images: true, patch })
  await viewWhen(other, `session:${main.id}`, (view) => view.assistants[chat.assistant])
  await post(stage.dsh, 'erase', chat)
  await viewWhen(other, `session:${main.id}`, (view) => !view.assistants[chat.assistant])
  await expect(post(other, 'markRead', chat)).rejects.toMatchObject({ code: 'unknown-assistant' })
  // On rc.8 it then writes the whole cache that it has in memory.
  const later = await other.createSession()
  await later.run('Say hello.')
  await other.stop()
  expect(traces()).toEqual([])
})

test.runIf(process.platform === 'linux').each(['idle', 'answering'])('a full disk erases an %s chat', async (state) => {
  const { chat, traces } = await storedChat()
  const answering = gate()
  if (state === 'answering') {
    stage.model.script('side', { text: ['Half', answering] })
    await chat.send('More?')
    await answering.reached
  }
  const unclaimed = { assistant: newAssistantId() }
  const record = { id: unclaimed.assistant, session: 'none', createdAt: 1, title: 'Unclaimed', queue: [] }
  await writeFile(
    join(stage.dsh.home, `side-assistant/${record.id}.json`),
    JSON.stringify({ version: 1, data: record }),
  )
  await fetch(stage.dsh.url + DISK_PATHS.fill)
  try {
    await expect(post(stage.dsh, 'rename', { ...chat, title: 'New' })).rejects.toMatchObject({ code: 'storage' })
    await post(stage.dsh, 'erase', unclaimed)
    const refusal = await post(stage.dsh, 'erase', chat).catch(({ code }) => code)
    // rc.8 drops a row only by writing its whole cache, so the browser is told to ask again.
    const claim = ['hold', 'lock'].map((extension) => `side-assistant/${chat.assistant}.${extension}`)
    const left = [...claim, 'storages/session_projcache.json']
    expect([refusal, traces()]).toEqual(onRc8 ? ['storage', left] : [null, []])
    expect(filesHolding(unclaimed.assistant)).toEqual([])
  } finally {
    await fetch(stage.dsh.url + DISK_PATHS.free)
  }
  await expect.poll(traces).toEqual([])
  await stage.dsh.restart()
  expect(traces()).toEqual([])
})

describe('images', () => {
  const model = { provider: 'deepseek-official', model: imageModel.id }
  const attach = (...pngs: Buffer[]) => ({
    images: pngs.map((png) => ({ name: 'shot.png', mediaType: 'image/png' as const, data: png.toString('base64') })),
  })
  const paths = () => Object.keys(stage.dsh.storedFiles())
  const isStored = (png: Buffer) => paths().some((path) => path.endsWith(hash('sha256', png)))
  const scaledCopies = () => paths().filter((path) => path.includes('request-images'))

  test('go with their scaled copies, sent or withdrawn, unless another session or a waiting question has them', async () => {
    const [own, ofMain, withdrawn, waiting] = [uniquePng(2000), uniquePng(2000), uniquePng(), uniquePng()] as const
    const { main, chat } = await storedChat({ model })
    await writeFile(join(main.cwd, 'shot.png'), ofMain)
    await stage.dsh.rpc('session.selectModel', { sessionId: main.id, ...model })
    stage.model.script(main.id, { tools: [{ name: 'read_image', args: { file_path: 'shot.png' } }] })
    await main.run('Look at it.')
    const copiesOfMain = scaledCopies()
    stage.model.script('side', { tools: [{ name: 'recall_step', args: { step: 2, images: true } }] })
    await chat.ask('And these?', attach(own, waiting))
    expect(stage.model.requests('side').at(-1)?.images).toHaveLength(3)
    expect(scaledCopies()).toHaveLength(onRc8 ? 0 : 2)

    const other = sideChat(stage.dsh, main, { model })
    for (const busy of [chat, other]) {
      const answering = gate()
      stage.model.script(busy.assistant, { text: ['Half', answering] })
      await busy.send('Slowly?')
      await answering.reached
    }
    await post(stage.dsh, 'withdraw', { ...chat, question: await chat.send('Oops', attach(withdrawn)) })
    await other.send('Later', attach(waiting))
    await post(stage.dsh, 'erase', chat)
    expect([own, ofMain, withdrawn, waiting].map(isStored)).toEqual([false, true, false, true])
    expect(scaledCopies()).toEqual(copiesOfMain)
    await post(stage.dsh, 'erase', other)
    expect([ofMain, waiting].map(isStored)).toEqual([true, false])
  })

  test('go though the log of their chat is damaged', async () => {
    const pngs = [uniquePng(), uniquePng()]
    const { chat, traces } = await storedChat({ model })
    for (const png of pngs) await chat.ask('What is this?', attach(png))
    await stage.dsh.stop()
    await writeFile(join(stage.dsh.home, paths().find((path) => isLogOf(chat.assistant, path)) ?? ''), '')
    await stage.dsh.restart()
    await post(stage.dsh, 'erase', chat)
    expect([pngs.filter(isStored).length, traces()]).toEqual([0, []])
  })

  test('stay while a log that may use them cannot be read, and go once that is settled, after a restart too', async () => {
    const png = uniquePng()
    const { main, chat, traces } = await storedChat({ model })
    await chat.ask('What is this?', attach(png))
    const log = join(stage.dsh.home, paths().find((path) => isLogOf(main.id, path)) ?? '')
    const damaged = log.replace(main.id, 'session-damaged')
    await mkdir(dirname(damaged))
    await writeFile(damaged, '')
    await post(stage.dsh, 'erase', chat)
    expect([isStored(png), traces().filter((path) => !path.startsWith('side-assistant/'))]).toEqual([true, []])
    expect((await viewWhen(stage.dsh, 'settings:')).problems.join()).toMatch(/image is kept.*session-damaged/)
    await stage.dsh.stop()
    await rm(dirname(damaged), { recursive: true })
    await stage.dsh.restart()
    await expect.poll(() => [isStored(png), traces()]).toEqual([false, []])
  })
})

test('spilled output goes, a stopped command’s too, and the main session’s stays though the chat quotes it', async () => {
  const [ofMain, ofChat, ofStopped] = [crypto.randomUUID(), crypto.randomUUID(), crypto.randomUUID()] as const
  const spillsOf = (word: string) =>
    globSync('dsh-{spill,subprocess}-*/**/*.{log,txt}', { cwd: tmpdir() })
      .map((path) => join(tmpdir(), path))
      .filter((path) => existsSync(path) && readFileSync(path).includes(word))
  const print = (word: string, then = '') => ({
    tools: [{ name: 'bash', args: { command: `yes ${word} | head -c 300000${then}`, description: 'Print' } }],
  })
  const main = await stage.dsh.createSession()
  await main.setPermission('danger-full-access')
  stage.model.script(main.id, print(ofMain))
  await main.run('Print a lot.')
  const kept = spillsOf(ofMain)
  onTestFinished(async () => void (await Promise.all(kept.map((path) => rm(path, { force: true })))))

  const chat = sideChat(stage.dsh, main, { fullTools: true, permission: 'danger-full-access' })
  stage.model.script('side', { tools: [{ name: 'recall_step', args: { step: 1 } }] }, print(ofChat))
  await chat.ask('Print more.')
  expect([kept.length, spillsOf(ofChat).length]).toEqual([2, 2])
  // As a version that marked no spills left it.
  for (const path of spillsOf(ofChat)) await rm(`${path}.${chat.assistant}`, { force: true })
  await stage.dsh.restart()
  stage.model.script('side', print(ofStopped, '; sleep 60'))
  await chat.send('And on.')
  await until('the spill', () => spillsOf(ofStopped).length > 0)
  await post(stage.dsh, 'erase', chat)
  expect([spillsOf(ofChat), spillsOf(ofStopped), spillsOf(ofMain)]).toEqual([[], [], kept])
})

describe('the main session', () => {
  /** Three sessions, and then a temporary, a deleted and two kept chats, all in one folder and with one word. */
  async function crowdedProject() {
    const main = await stage.dsh.createSession()
    const others = []
    for (let count = 0; count < 3; count++) others.push(await stage.dsh.createSession({ cwd: main.cwd }))
    for (const session of [main, ...others]) await session.run('Remember marzipan.')
    const chats = [{ temporary: true }, {}, {}, {}].map((create) => sideChat(stage.dsh, main, create))
    for (const chat of chats) await chat.ask('Why marzipan, between us?')
    await post(stage.dsh, 'archive', { assistant: chats[1]?.assistant ?? '', archived: true })
    return { main, chats, others: others.map(({ id }) => id) }
  }

  test('is offered a full `@` menu of sessions, and no side chat', async () => {
    const { main, others } = await crowdedProject()
    const offered = async (query: string) =>
      JSON.stringify(await stage.dsh.rpc('sessionReferenceResolver/candidates', { args: { agentId: main.id, query } }))
    expect((await offered('')).match(/(?<="sessionId":")[^"]+/g)?.sort()).toEqual(others.sort())
    expect(await offered('Side assistant')).toBe('[]')
  })

  test.skipIf(onRc8)('finds other sessions with its search, and can neither find nor read a side chat', async () => {
    const { main, chats, others } = await crowdedProject()
    const tools = [
      { name: 'session_search', args: { query: 'marzipan' } },
      { name: 'session_event_search', args: { query: 'marzipan', session_id: chats[0]?.assistant } },
    ]
    stage.model.script(main.id, { tools })
    await main.run('Search.')
    const results = stage.model
      .requests(main.id)
      .at(-1)
      ?.messages.filter(({ role }) => role === 'tool')
    const [found = '', refused] = results?.map(({ text }) => text) ?? []
    expect(others.filter((id) => found.includes(id))).toEqual(others)
    expect(found).not.toMatch(/Side assistant|between us/)
    expect(refused).toContain('outside the caller workspace')
  })
})
