import { gate, post, sideChat, viewWhen } from '@side-assistant/harness'
import { API_PATH, LIMITS } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { finishedSession } from './panel-page.ts'
import { useStage } from './stage.ts'

// What only the simulation of later releases can show. The other journeys run under it as a project of their own.
const stage = useStage({}, { later: true })

const request = (operation: string, init: RequestInit = {}) =>
  fetch(`${stage.dsh.url}/${API_PATH}/${operation}`, { headers: { cookie: stage.dsh.cookie ?? '' }, ...init })

test('our routes are behind the host’s login, and answer only their own method', async () => {
  expect((await request('hostCheck', { method: 'POST', headers: {} })).status).toBe(401)
  expect((await request('events', { headers: {} })).status).toBe(401)
  expect((await request('hostCheck')).status).toBe(404)
})

test('a stream that the host never cancels is released when its reader leaves', async () => {
  for (let opened = 0; opened < LIMITS.streams + 5; opened++) {
    const response = await request('events')
    expect(response.status).toBe(200)
    await response.body?.cancel()
  }
})

test('our messages are logged under a format 4 source kind, and the model is selected without a listener', async () => {
  const main = await finishedSession(stage)
  const chat = sideChat(stage.dsh, main)
  await chat.ask('First?')
  const { defaultModel } = await post(stage.dsh, 'catalog', { session: main.id })
  await post(stage.dsh, 'choose', { ...chat, model: { provider: defaultModel.provider, model: 'deepseek-v4-pro' } })
  expect((await chat.ask('Second?')).state).toBe('done')
  expect(stage.model.requests('side').map(({ body }) => body.model)).toEqual([defaultModel.model, 'deepseek-v4-pro'])
  const log = JSON.stringify(await stage.dsh.rpc('session.history', { sessionId: chat.assistant }))
  expect(log).toContain('"kind":"plugin:side-assistant"')
  expect(log).not.toContain('"plugin":"side-assistant"')
})

test('the text of a failed attempt gives way to that of the retry', async () => {
  const chat = sideChat(stage.dsh, await finishedSession(stage))
  const hold = gate()
  stage.model.script('side', { text: 'Wrong', end: 'cut' }, { text: ['Right', hold] })
  await chat.send('Well?')
  const view = await viewWhen(stage.dsh, `chat:${chat.assistant}`, (it) => JSON.stringify(it).includes('Right'))
  expect(JSON.stringify(view)).not.toContain('Wrong')
  hold.release()
  expect((await chat.answer()).steps).toMatchObject([{ text: 'Right' }])
})

test('the main agent’s jobs are listed by session, and their output is left for it', async () => {
  const main = await stage.dsh.createSession()
  await main.setPermission('danger-full-access')
  const args = { command: 'echo ready; exec sleep 600', description: 'Wait', run_in_background: true }
  stage.model.script(main.id, { tools: [{ name: 'bash', args }] })
  await main.run('Start it.')
  await sideChat(stage.dsh, main).ask('What is running?')
  expect(stage.model.requests('side')[0]?.text).toMatch(/bash-\d+ running/)
})

test('with full tools, ours is the only persona, and tools that need an owner are not offered', async () => {
  const main = await finishedSession(stage)
  await sideChat(stage.dsh, main, { fullTools: true }).ask('Who are you?')
  const [side] = stage.model.requests('side')
  const persona = /You are a coding agent/
  expect(stage.model.requests(main.id)[0]?.messages[0]?.text).toMatch(persona)
  expect(side?.messages[0]?.text).not.toMatch(persona)
  expect(side?.tools).toContain('bash')
  for (const name of ['subagent', 'subagent_fork', 'workflow']) expect(side?.tools).not.toContain(name)
})
