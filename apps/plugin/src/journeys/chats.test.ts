import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { imageModel, post, sideChat, viewWhen } from '@side-assistant/harness'
import type { SettingsPatch } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { askDeciding } from './approvals.ts'
import { boxOf, finishedSession, panelOn, violations } from './panel-page.ts'
import { uniquePng } from './png.ts'
import { useStage } from './stage.ts'

const server = fileURLToPath(new URL('desk-server.ts', import.meta.url))
const lock = join(tmpdir(), `desk-${randomUUID()}.lock`)
const config = { transport: 'stdio', serverName: 'desk', command: process.execPath, args: [server, lock] }
/** As DSH 0.2's default model does, it takes a change of its prompt within the history. */
const inHistory = { ...imageModel, systemPromptUpdate: 'in-history', toolUpdate: 'addition-only' }
const stage = useStage({
  provider: { models: [{ id: 'deepseek-flash' }, { id: 'deepseek-v4-flash' }, inHistory] },
  patch: [{ insert: [{ id: 'desk', name: '@deepseek-ai/dsh-mcp-client', config }] }],
})

const skill = (name: string, body: string) => ({
  [`.agents/skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${'Long words. '.repeat(40)}\n---\n${body}`,
})
const lastAsked = () => stage.model.requests('side').at(-1)

async function modelsFor(session: string) {
  const { defaultModel } = await post(stage.dsh, 'catalog', { session })
  return { textOnly: defaultModel, vision: { provider: defaultModel.provider, model: imageModel.id } }
}

test('read-only, an image is read under the guards of a read, and only by a model that takes one', async () => {
  const [main, other] = [await finishedSession(stage), await stage.dsh.createSession()]
  const paths = ['shot.png', join(other.cwd, 'shot.png'), '.env.png']
  for (const path of [join(main.cwd, 'shot.png'), join(other.cwd, 'shot.png'), join(main.cwd, '.env.png')])
    await writeFile(path, uniquePng())
  const tools = paths.map((file_path) => ({ name: 'read_image', args: { file_path } }))
  const { textOnly, vision } = await modelsFor(main.id)

  stage.model.script('side', { tools })
  const asked = await askDeciding(stage.dsh, sideChat(stage.dsh, main, { model: vision }), false)
  expect(asked.map(({ concern }) => concern)).toEqual(['outside', 'credentials'])
  expect([lastAsked()?.tools.includes('read_image'), lastAsked()?.images.length]).toEqual([true, 1])

  stage.model.script('side', { tools: tools.slice(0, 1) })
  expect((await sideChat(stage.dsh, main, { model: textOnly }).ask('And you?')).state).toBe('done')
  expect([lastAsked()?.tools.includes('read_image'), lastAsked()?.images.length]).toEqual([false, 0])
})

test('read-only, a skill is listed briefly and once, gives no tool, and leaves with a refused question', async () => {
  const main = await finishedSession(stage, { ...skill('audit', 'Run touch made.'), ...skill('rude', 'Unspeakable.') })
  const chat = sideChat(stage.dsh, main)
  const touch = { name: 'bash', args: { command: 'touch made', description: 'Touch' } }
  stage.model.script('side', { tools: [{ name: 'skill', args: { name: 'audit' } }] }, { tools: [touch] })
  const { steps } = await chat.ask('Audit it.')
  expect(steps.flatMap(({ calls }) => calls)).toMatchObject([
    { state: 'done', output: expect.stringContaining('Run touch made.') },
    { state: 'failed' },
  ])
  expect(lastAsked()?.text.match(/^audit: .*/gm)).toEqual([expect.stringMatching(/^.{100,200}…$/)])

  const before = lastAsked()?.messages ?? []
  stage.model.always(({ text }) => text.includes('Unspeakable.'), { error: 400 })
  expect((await chat.ask('/rude please')).refused).toBe(true)
  expect((await chat.ask('Never mind.')).state).toBe('done')
  expect(lastAsked()?.messages.slice(0, before.length)).toEqual(before)
})

test('read-only, an MCP tool is offered and run only if it is marked, its server allowed and itself not denied', async () => {
  const main = await finishedSession(stage)
  let chat = sideChat(stage.dsh, main)
  const names = ['close_ticket', 'reopen_ticket', 'read_ticket']
  async function tryAll(round: string, overrides: SettingsPatch) {
    await post(stage.dsh, 'saveSettings', { overrides })
    const record = (name: string) => join(main.cwd, `${round}-${name}`)
    stage.model.script('side', {
      tools: names.map((it) => ({ name: `mcp__desk__${it}`, args: { record: record(it) } })),
    })
    await chat.ask('Try them.')
    const offered = lastAsked()?.tools.flatMap((name) => /^mcp__desk__([a-z]+_[a-z]+)/.exec(name)?.[1] ?? [])
    return { offered: offered?.sort(), ran: names.filter((name) => existsSync(record(name))) }
  }
  await writeFile(lock, '')
  expect((await tryAll('locked', { mcpServers: ['desk'] }).finally(() => rm(lock))).ran).toEqual([])
  await viewWhen(stage.dsh, 'settings:', ({ unlistedServers }) => unlistedServers?.[0]?.name === 'desk')

  chat = sideChat(stage.dsh, main)
  expect(await tryAll('allowed', { mcpServers: ['desk'] })).toEqual({
    offered: ['read_ticket', 'tickets_list'],
    ran: ['read_ticket'],
  })
  await viewWhen(stage.dsh, 'settings:', ({ unlistedServers }) => unlistedServers?.length === 0)
  const denied = await tryAll('denied', { mcpServers: ['*'], denyTools: ['*read_ticket'] })
  expect([denied.offered?.includes('read_ticket'), denied.ran]).toEqual([false, []])
  expect((await tryAll('other', { mcpServers: ['other'] })).ran).toEqual([])
  expect((await tryAll('default', {})).ran).toEqual([])
})

test('a hit in an old turn of an archived chat opens there, and the chat goes on as a session on screen', async () => {
  const main = await finishedSession(stage)
  const old = sideChat(stage.dsh, main, { title: 'Fruit' })
  stage.model.script('side', 'Pears.', '把端口改成 8080。')
  for (let turn = 0; turn < 24; turn++) await old.send(`Question ${turn}`)
  await old.idle()
  await post(stage.dsh, 'archive', { assistant: old.assistant, archived: true })

  const { page, opener, item, log, button, region } = panelOn(await stage.open(main))
  await opener.click()
  await item('Search chats').click()
  await page.getByRole('textbox', { name: 'Search chats' }).fill('端口')
  await page.getByRole('button', { name: /Question 1.*8080/ }).waitFor()
  expect(await violations(page)).toEqual([])
  await page.keyboard.press('Enter')
  await page.waitForFunction(() => CSS.highlights.has('sa-found'))
  const [view, hit] = [await boxOf(log), await boxOf(log.getByText('Question 1', { exact: true }))]
  expect(Math.abs(hit.top - view.top)).toBeLessThan(40)

  await button('More').click()
  await item('Continue as a session').click()
  await region.waitFor({ state: 'hidden' })
  await page.getByText('Question 23', { exact: true }).first().waitFor()
})

test('a chat that was compacted and then failed goes on as a session, under DSH’s prompt', async () => {
  const { dsh, model } = stage
  const main = await finishedSession(stage)
  const chat = sideChat(dsh, main, { model: (await modelsFor(main.id)).vision })
  await chat.ask(`Early words. ${'More. '.repeat(500)}`)
  model.script('side', { error: 'overflow' }, 'After the summary.', { error: 401 })
  await chat.ask('Second.')
  expect((await chat.ask('Third.')).state).toBe('failed')

  const { session } = await post(dsh, 'continueChat', { assistant: chat.assistant })
  const next = model.next(session)
  await dsh.rpc('session.prompt', { sessionId: session, mode: 'queue', content: [{ type: 'text', text: 'Go on.' }] })
  const { text, messages } = await next
  expect(messages.findLastIndex(({ role }) => role === 'system')).toBe(0)
  expect(text).toMatch(/^You are an AI.*Scripted summary\..*Second\..*After the summary\..*Third\..*Go on\./s)
  expect(text).not.toContain('Early words')
  await expect.poll(async () => (await dsh.sessions()).find((it) => it.sessionId === session)?.running).toBe(false)
})

// Last, since it removes the plugin.
test('a continued chat is an ordinary session, which outlives the chat, a restart and the plugin', async () => {
  const { dsh, model } = stage
  const main = await finishedSession(stage, { 'a.txt': 'quince' })
  const defaults = async (sessionId: string) => {
    const { events } = (await dsh.rpc('session.history', { sessionId, maxMessages: 1000 })) as {
      events: { event: { type: string; data: unknown } }[]
    }
    return events.flatMap(({ event }) => (/^(permission|sandbox|approval)\//.test(event.type) ? [event.data] : []))
  }
  const ordinary = model.requests(main.id)[0]
  const { vision } = await modelsFor(main.id)
  const chat = sideChat(dsh, main, { model: vision, fullTools: true, permission: 'danger-full-access', title: 'Fruit' })
  const image = { name: 'a.png', mediaType: 'image/png', data: uniquePng().toString('base64') } as const
  model.script('side', { tools: [{ name: 'read', args: { file_path: 'a.txt' } }] }, 'It is a fruit.')
  await chat.ask('What is this?', { images: [image] })
  const undo = model.always(({ text }) => text.includes('Unspeakable'), { error: 400 })
  await chat.ask('Unspeakable')
  undo()
  const [calls, mainLog, view] = [model.requests(() => true).length, await main.events(), await chat.view()]

  const { session } = await post(dsh, 'continueChat', { assistant: chat.assistant })
  expect((await dsh.sessions()).map(({ sessionId }) => sessionId)).toContain(session)
  const { workspace } = (await dsh.rpc('workspace.create', { path: main.cwd })) as {
    workspace: { sessionIds: string[] }
  }
  expect(workspace.sessionIds).toEqual([session, main.id])
  expect(await defaults(session)).toEqual(await defaults(main.id))
  expect([await main.events(), await chat.view()]).toEqual([mainLog, view])
  await post(dsh, 'erase', { assistant: chat.assistant })
  await dsh.plugin('remove', 'dsh-side-assistant')
  await dsh.restart()
  expect(model.requests(() => true)).toHaveLength(calls)

  const next = model.next(session)
  await dsh.rpc('session.prompt', { sessionId: session, mode: 'queue', content: [{ type: 'text', text: 'Go on.' }] })
  const { text, tools, images, body, messages } = await next
  expect(messages.filter(({ role }) => role === 'system')).toMatchObject([
    { text: expect.stringMatching(/^You are an AI/) },
  ])
  expect([tools, images.length, body.model]).toEqual([ordinary?.tools, 1, imageModel.id])
  expect(text).toMatch(/<briefing.*Tidy the project.*What is this\?.*quince.*It is a fruit\..*its own.*Go on\./s)
  expect(text).not.toMatch(/Unspeakable|You are a side assistant/)
  await expect.poll(async () => (await dsh.sessions()).find((it) => it.sessionId === session)?.running).toBe(false)
  await dsh.restart()
  expect(JSON.stringify(await dsh.rpc('session.history', { sessionId: session, maxMessages: 1000 }))).toContain('Done.')
})
