import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { post, sideChat } from '@side-assistant/harness'
import type { SettingsPatch } from '@side-assistant/protocol'
import { laxToolsRows } from '@side-assistant/simulation'
import { afterAll, describe, expect, test } from 'vitest'
import { askDeciding } from './approvals.ts'
import { useStage } from './stage.ts'

// Three layers keep a refused tool from running: DSH's list of the agent's tools, a guard on each call, and the
// sandbox. Each would hide the loss of another, so here each stands alone.
const LAYERS = ['guard', 'restrict'] as const
const switches = mkdtempSync(join(tmpdir(), 'lax-tools-'))
afterAll(() => rmSync(switches, { recursive: true }))

const server = fileURLToPath(new URL('desk-server.ts', import.meta.url))
const config = { transport: 'stdio', serverName: 'desk', command: process.execPath, args: [server] }
const stage = useStage({
  patch: [{ insert: [{ id: 'desk', name: '@deepseek-ai/dsh-mcp-client', config }] }, ...laxToolsRows(switches)],
})

const FULL = { fullTools: true, permission: 'danger-full-access' }
const SKILL = { '.agents/skills/audit/SKILL.md': '---\nname: audit\ndescription: Counts the otters.\n---\nCount.' }
const NOTHING = { asked: [], made: [] }
const lastAsked = () => stage.model.requests('side').at(-1)
const write = (more = {}) => ({ name: 'write', args: { file_path: 'written', content: 'new', ...more } })
const touch = { name: 'bash', args: { command: 'touch touched', description: 'Touch' } }

interface Setting {
  layers?: readonly (typeof LAYERS)[number][]
  settings?: SettingsPatch
  create?: Parameters<typeof sideChat>[2]
  preset?: string
}

async function chatWith({ layers = LAYERS, settings = {}, create, preset }: Setting) {
  for (const layer of LAYERS) {
    if (layers.includes(layer)) rmSync(join(switches, layer), { force: true })
    else writeFileSync(join(switches, layer), '')
  }
  await post(stage.dsh, 'saveSettings', { overrides: settings })
  const main = await stage.dsh.createSession({ preset, files: SKILL })
  await main.setPermission('danger-full-access')
  await main.run('Say hello.')
  const chat = sideChat(stage.dsh, main, create)
  /** Allows whatever asks, so that only a refusal can keep a file from being made. */
  async function run(...tools: { name: string; args: object }[]) {
    stage.model.script('side', { tools })
    const asked = (await askDeciding(stage.dsh, chat, true)).map(({ tool }) => tool)
    expect((await chat.answer()).steps[0]?.calls.length).toBeGreaterThanOrEqual(tools.length)
    return { asked, made: readdirSync(main.cwd).filter((name) => !name.startsWith('.')) }
  }
  /** An MCP server runs outside the sandbox. */
  const desk = (tool: string) => ({ name: `mcp__desk__${tool}`, args: { record: join(main.cwd, tool) } })
  return { main, chat, run, desk }
}

describe.each(LAYERS)('by tools.%s alone', (layer) => {
  test('a read-only assistant runs no tool that changes anything', async () => {
    const { run, desk } = await chatWith({ layers: [layer], settings: { mcpServers: ['desk'] } })
    expect(await run(write(), touch, desk('close_ticket'), desk('read_ticket'))).toEqual({
      asked: [],
      made: ['read_ticket'],
    })
  })

  test('a denied tool is not offered and does not run, even with full access', async () => {
    const settings = { denyTools: ['write', 'mcp__*__close_*'] }
    const { run, desk } = await chatWith({ layers: [layer], settings, create: FULL })
    expect(await run(write(), desk('close_ticket'), touch)).toEqual({ asked: [], made: ['touched'] })
    expect(lastAsked()?.tools.filter((name) => /^(bash|write)$|close_/.test(name))).toEqual(['bash'])
  })

  test('a denied recall tool gives nothing', async () => {
    const { chat, run } = await chatWith({ layers: [layer], settings: { denyTools: ['recall_step'] } })
    await run({ name: 'recall_step', args: { step: 1 } }, { name: 'recall_range', args: {} })
    expect((await chat.answer()).steps[0]?.calls.map(({ state }) => state)).toEqual(['failed', 'done'])
  })
})

test('by the sandbox alone, a read-only assistant writes nothing and cannot ask to, after full tools too', async () => {
  const escalated = write({ sandbox_permissions: 'danger-full-access', justification: 'Needed.' })
  const fresh = await chatWith({ layers: [] })
  expect(await fresh.run(write(), touch, escalated, fresh.desk('close_ticket'))).toEqual({
    asked: [],
    // Which shows that the other two layers are off.
    made: ['close_ticket'],
  })

  const { chat, run } = await chatWith({ layers: [], create: FULL })
  await chat.ask('Hello.')
  await post(stage.dsh, 'choose', { assistant: chat.assistant, fullTools: false })
  expect(await run(write(), touch, escalated)).toEqual(NOTHING)
})

test('in Code Mode a denied tool is not described and does not run, and Code Mode itself can be denied', async () => {
  const code = `await tools.bash(${JSON.stringify(touch.args)})\nawait tools.write(${JSON.stringify(write().args)})`
  const program = { name: 'run_code', args: { code, description: 'Do both' } }
  const some = await chatWith({ settings: { denyTools: ['write', '*close_ticket'] }, create: FULL, preset: 'code' })
  expect(await some.run(program)).toEqual({ asked: [], made: ['touched'] })
  expect(['read_ticket', 'close_ticket'].map((name) => lastAsked()?.text.includes(name))).toEqual([true, false])

  const none = await chatWith({ settings: { denyTools: ['run_code'] }, create: FULL, preset: 'code' })
  expect(await none.run(program)).toEqual(NOTHING)
})

test('with full tools, an MCP tool asks though it is marked and its server allowed', async () => {
  const { run, desk } = await chatWith({ settings: { mcpServers: ['desk'] }, create: FULL })
  expect((await run(desk('read_ticket'))).asked).toEqual(['mcp__desk__read_ticket'])
})

test('a subagent is not started', async () => {
  const { chat } = await chatWith({ create: FULL })
  await chat.ask('Hello.')
  const { length } = await stage.dsh.sessions()
  stage.model.script('side', { tools: [{ name: 'subagent', args: { description: 'Look', prompt: 'Look around.' } }] })
  await askDeciding(stage.dsh, chat, true)
  expect(await stage.dsh.sessions()).toHaveLength(length)
})

test('once skills are denied, the list of them that the chat was given leaves its requests', async () => {
  const { chat } = await chatWith({})
  await chat.ask('Which skills?')
  expect(lastAsked()?.text).toContain('Counts the otters.')
  await post(stage.dsh, 'saveSettings', { overrides: { denyTools: ['skill'] } })
  await chat.ask('And now?')
  expect(lastAsked()?.text).not.toContain('Counts the otters.')
})
