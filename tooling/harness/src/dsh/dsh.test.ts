import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import type { Dsh, Model, Reply, Session } from '../index.ts'
import { gate, imageModel, launchBrowser, openSession, startDsh, startModel, until } from '../index.ts'

let model: Model
let dsh: Dsh
beforeAll(async () => {
  model = await startModel()
  dsh = await startDsh({ model, images: true, provider: { streamIdleTimeoutMs: 2000 } })
})
afterAll(async () => {
  await dsh.close()
  await model.stop()
})

const logged = async (session: Session, type: string) =>
  JSON.stringify((await session.events()).filter((event) => event.type === type))

test('runs real tools in a scratch workspace, and tells title requests apart', async () => {
  const session = await dsh.createSession({ files: { 'docs/a.txt': 'marmalade' } })
  const read = { name: 'read', args: { file_path: 'docs/a.txt' } }
  model.script(session.id, { tools: [read, { name: 'write', args: { file_path: 'b.txt', content: 'toast' } }] })
  await session.run('Go')
  expect(model.requests(session.id).map((request) => request.text.includes('marmalade'))).toEqual([false, true])
  expect(await readFile(join(session.cwd, 'b.txt'), 'utf8')).toBe('toast')
  expect(await logged(session, 'assistant/message')).toMatch(/"cacheReadTokens":[1-9]/)
  expect(model.requests((request) => request.purpose === 'title')).toHaveLength(1)
  expect(await session.subagents()).toEqual([])
  model.script(session.id, { tools: [{ name: 'subagent', args: { description: 'Look', prompt: 'Look around.' } }] })
  await session.run('Delegate')
  expect(await session.subagents()).toHaveLength(1)
})

test('holds a stream in the middle of its reasoning, and sends that reasoning back with the call', async () => {
  const session = await dsh.createSession()
  const hold = gate()
  const glob = { name: 'glob', args: { pattern: '*' } }
  model.script(session.id, { reasoning: ['quince', hold, 'damson'], text: 'ok', tools: [glob] })
  await session.prompt('Go')
  await hold.reached
  expect(JSON.stringify(await session.events())).not.toContain('damson')
  hold.release()
  await session.idle()
  expect(await logged(session, 'assistant/message')).toContain('quincedamson')
  expect(model.requests(session.id)[1]?.messages.slice(-2)).toMatchObject([
    { role: 'assistant', text: 'ok', reasoning_content: 'quincedamson', tool_calls: [{ function: { name: 'glob' } }] },
    { role: 'tool' },
  ])
})

test('holds the headers back until told, and notes that DSH left before them', async () => {
  const session = await dsh.createSession()
  const headers = gate()
  model.script(session.id, { headersAfter: headers, text: 'Too late.' })
  await session.prompt('Go')
  await headers.reached
  await dsh.rpc('session.cancel', { sessionId: session.id })
  await expect.poll(() => model.requests(session.id)[0]?.aborted).toBe(true)
  headers.release()
  await session.idle()
  expect(JSON.stringify(await session.events())).not.toContain('Too late.')
})

test('takes an image, and reports the usage that was scripted', async () => {
  const session = await dsh.createSession()
  const data = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
  const sessionId = session.id
  await dsh.rpc('session.selectModel', { sessionId, provider: 'deepseek-official', model: imageModel.id })
  model.script(sessionId, { text: 'A dot.', usage: { promptTokens: 900, cachedTokens: 700 } })
  await dsh.rpc('session.prompt', {
    sessionId,
    mode: 'queue',
    content: [{ type: 'image', mediaType: 'image/png', data }],
  })
  await session.idle()
  expect(model.requests(sessionId)[0]?.images).toEqual([expect.stringMatching(/^data:image\/\w+;base64,./)])
  expect((await session.events()).find(({ type }) => type === 'assistant/message')?.data).toMatchObject({
    usage: { inputTokens: 200, cacheReadTokens: 700, outputTokens: 2 },
  })
})

test.each<[string, Reply]>([
  ['INVALID_REQUEST', { error: 400 }],
  ['QUOTA', { error: 402 }],
  ['SERVER', { error: 503, headersAfter: 5 }],
  ['AUTH', { error: 401 }],
  ['RATE_LIMIT', { error: 429 }],
  ['SERVER', { error: 500 }],
  ['CONTEXT_WINDOW_EXCEEDED', { error: 'overflow' }],
  ['TRANSPORT', { text: 'half', end: 'cut' }],
  ['TIMEOUT', { end: 'stall' }],
  ['MALFORMED_RESPONSE', { end: 'malformed' }],
  ['EMPTY_RESPONSE', {}],
])('makes DSH see %s', async (code, reply) => {
  const session = await dsh.createSession()
  model.script(session.id, reply)
  await session.run('Go')
  expect(JSON.stringify(await session.events())).toContain(`"code":"${code}"`)
})

test('an error in the middle of a stream is never taken for the answer', async () => {
  const session = await dsh.createSession()
  model.always(session.id, { text: 'half', end: 'error' })
  await session.run('Go')
  expect(await logged(session, 'turn/end')).toContain('"kind":"error"')
})

test('sets the preset, the permission and the catalogue', async () => {
  const session = await dsh.createSession({ preset: 'code' })
  await session.setPermission('danger-full-access')
  await session.run('Go')
  expect(model.requests(session.id)[0]?.tools).toEqual(['run_code'])
  expect(await logged(session, 'sandbox/mode')).toContain('danger-full-access')
  expect(JSON.stringify(await dsh.rpc('llm.models'))).toContain(imageModel.id)
  await expect(session.setPermission('nonsense' as never)).rejects.toThrow('nonsense')
})

test('keeps its address and its logs over a kill', async () => {
  const session = await dsh.createSession()
  await session.run('greengage')
  await session.run('mirabelle')
  const log = () =>
    Object.entries(dsh.storedFiles()).find(
      ([path]) => path.includes(`${session.id}/session.`) && path.endsWith('.zstd'),
    )?.[1]
  await until('the log to be written', () => log()?.includes('mirabelle'))
  await dsh.kill()
  await dsh.restart()
  expect(await logged(session, 'user/message')).toMatch(/greengage.*mirabelle/)
})

test('opens the given session in a browser, past the notice, in either language', async () => {
  const session = await dsh.createSession()
  model.script(session.id, 'The older session')
  await session.run('Go')
  await (await dsh.createSession()).run('Newer')
  await using browser = await launchBrowser()
  for (const [locale, newSession] of [
    ['en', /New session/i],
    ['zh', /新.*会话/],
  ] as const) {
    await using tab = await openSession(browser, dsh, session, { locale })
    await tab.page.getByText('The older session').click()
    await tab.page.getByRole('button', { name: newSession }).first().waitFor()
    expect(tab.errors).toEqual([])
    await tab.page.evaluate(() => console.error('noted'))
    await expect.poll(() => tab.errors).toEqual(['noted'])
  }
})

test("installs each new build of a plugin with its config, and hides the caller's keys", async () => {
  vi.stubEnv('OTHER_API_KEY', 'leaked')
  await using folder = await mkdtempDisposable(join(tmpdir(), 'probe-'))
  const write = (name: string, content: string) => writeFile(join(folder.path, name), content)
  const manifest = {
    name: 'probe',
    version: '1.0.0',
    type: 'module',
    main: 'index.js',
    files: ['index.js', 'patch.yml'],
  }
  await write('package.json', JSON.stringify({ ...manifest, dsh: { bundle: { patch: './patch.yml' } } }))
  await write('patch.yml', '- insert: [{ id: side-assistant, name: probe }]')
  for (const build of ['first', 'second']) {
    await write(
      'index.js',
      `export const apply = (_, c) => console.log('${build}', c.label, process.env.OTHER_API_KEY)`,
    )
    await execa('pnpm', ['pack', '--out', 'probe.tgz'], { cwd: folder.path })
    const plugins = [join(folder.path, 'probe.tgz')]
    await using host = await startDsh({ model, plugins, home: join(folder.path, 'home'), config: { label: 'Aide' } })
    expect(host.output()).toContain(`${build} Aide undefined`)
  }
})
