import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gate, type Permission, post, sideChat } from '@side-assistant/harness'
import { describe, expect, test } from 'vitest'
import { askDeciding } from './approvals.ts'
import { onRc8, useStage } from './stage.ts'

const server = fileURLToPath(new URL('desk-server.ts', import.meta.url))
const config = { transport: 'stdio', serverName: 'desk', command: process.execPath, args: [server] }
const stage = useStage({ patch: [{ insert: [{ id: 'desk', name: '@deepseek-ai/dsh-mcp-client', config }] }] })

const write = (file_path: string, more = {}) => ({
  name: 'write',
  args: { file_path, content: 'from the side', ...more },
})
const bash = (command: string, more = {}) => ({ name: 'bash', args: { command, description: 'Run', ...more } })
const escalation = { sandbox_permissions: 'workspace-write', justification: 'The user asked for this file.' }

async function fullChat(permission: Permission, options: Parameters<typeof stage.dsh.createSession>[0] = {}) {
  const main = await stage.dsh.createSession(options)
  await main.setPermission(permission)
  await main.run('Say hello.')
  const chat = sideChat(stage.dsh, main, {
    fullTools: true,
    ...(permission === 'danger-full-access' && { permission }),
  })
  async function decide(allow: boolean) {
    const [approval] = (await chat.view((view) => view.approvals.length > 0)).approvals
    await post(stage.dsh, 'decide', { assistant: chat.assistant, approval: approval?.id ?? '', allow })
    return approval
  }
  function run(allow: boolean, ...tools: { name: string; args: object }[]) {
    stage.model.script('side', { tools })
    return askDeciding(stage.dsh, chat, allow)
  }
  /** Waits for a command to write the file `pid`, and gives a probe of that process. */
  async function started() {
    const pidOf = () => Number(readFileSync(join(main.cwd, 'pid'), 'utf8'))
    await expect.poll(pidOf).toBeGreaterThan(0)
    return () => Promise.try(() => process.kill(pidOf(), 0)).catch(() => false)
  }
  return { main, chat, decide, run, started, exists: (path: string) => existsSync(join(main.cwd, path)) }
}

test('a write works with full tools, shows its diff, and fails again after switching back', async () => {
  const { chat, exists } = await fullChat('workspace-write')
  stage.model.script('side', { tools: [write('a.txt')] })
  const [call] = (await chat.ask('Write a.txt.')).steps[0]?.calls ?? []
  expect(call).toMatchObject({ state: 'done', input: 'a.txt', diffs: [{ lines: ['+from the side'] }] })

  await post(stage.dsh, 'choose', { assistant: chat.assistant, fullTools: false })
  stage.model.script('side', { tools: [write('b.txt')] })
  expect((await chat.ask('Write b.txt.')).steps[0]?.calls).toMatchObject([{ state: 'failed' }])
  expect([exists('a.txt'), exists('b.txt')]).toEqual([true, false])
  const [full, , readOnly] = stage.model.requests('side').map(({ tools }) => tools)
  expect(full).toEqual(expect.arrayContaining(['bash', 'write', 'recall_search']))
  for (const name of ['ask_user_question', 'exit_plan_mode', 'send_message', 'subagent', 'workflow', 'ralph'])
    expect(full).not.toContain(name)
  expect(readOnly).not.toContain('write')
})

test('the permission preset can be changed for the assistant alone, and holds after a restart', async () => {
  const { main, chat, exists } = await fullChat('read-only')
  stage.model.script('side', { tools: [write('a.txt')] })
  await chat.ask('Write a.txt.')
  await post(stage.dsh, 'choose', { ...chat, permission: 'workspace-write' })
  await stage.dsh.restart()
  stage.model.script('side', { tools: [write('b.txt')] })
  await chat.ask('Write b.txt.')
  expect([exists('a.txt'), exists('b.txt')]).toEqual([false, true])
  expect((await post(stage.dsh, 'catalog', { session: main.id })).mainPermission).toBe('read-only')
})

test('editing a file that the main agent has touched in its current turn asks first, even with full access', async () => {
  const { main, chat, decide, exists } = await fullChat('danger-full-access')
  const working = gate()
  const mainWrite = { name: 'write', args: { file_path: 'shared.txt', content: 'from the main agent' } }
  stage.model.script(main.id, { tools: [mainWrite] }, { text: [working, 'Done.'] })
  await main.prompt('Write shared.txt.')
  await working.reached
  const shared = join(main.cwd, 'shared.txt')
  stage.model.script('side', {
    tools: [{ name: 'read', args: { file_path: shared } }, write('own.txt'), write(shared)],
  })
  await chat.send('Overwrite it.')
  expect(await decide(false)).toMatchObject({ input: shared, concern: 'conflict' })
  await chat.idle()
  expect([readFileSync(shared, 'utf8'), exists('own.txt')]).toEqual(['from the main agent', true])
  expect(stage.model.requests('side')[0]?.text).toContain('Write shared.txt.')
  working.release()
})

test.each([
  [
    'code',
    {
      name: 'run_code',
      args: { code: 'await tools.write({ file_path: "a.txt", content: "x" })', description: 'Write' },
    },
  ],
  ['minimal', { name: 'bash', args: { command: 'echo x > a.txt' } }],
])('under the %s preset it has the main session’s tools and our persona', async (preset, call) => {
  const { chat, exists } = await fullChat('danger-full-access', { preset })
  stage.model.script('side', { tools: [call] })
  expect((await chat.ask('Write a.txt.')).state).toBe('done')
  expect(exists('a.txt')).toBe(true)
  expect(stage.model.requests('side')[0]?.messages[0]?.text).toContain('You are a side assistant')
})

test.each([{ fullTools: false }, { permission: 'read-only' }])('choosing %j ends a background job', async (choice) => {
  const { chat, started } = await fullChat('danger-full-access')
  const args = { command: 'echo $$ > pid; exec sleep 600', description: 'Wait', run_in_background: true }
  stage.model.script('side', { tools: [{ name: 'bash', args }] })
  await chat.ask('Start it.')
  const isAlive = await started()
  expect(await isAlive()).toBe(true)
  await post(stage.dsh, 'choose', { ...chat, ...choice })
  await expect.poll(isAlive).toBe(false)
})

test('with full tools, ours is the only persona', async () => {
  const { main, chat } = await fullChat('workspace-write')
  await chat.ask('Who are you?')
  const persona = /You are a coding agent/
  expect(stage.model.requests(main.id)[0]?.messages[0]?.text).toMatch(persona)
  expect(stage.model.requests('side')[0]?.messages[0]?.text).not.toMatch(persona)
})

describe('asking before a change', () => {
  test('a tool that we do not know asks, with its arguments, even with full access', async () => {
    const { main, run, exists } = await fullChat('danger-full-access')
    const close = { name: 'mcp__desk__close_ticket', args: { record: join(main.cwd, 'ticket') } }
    expect(await run(false, close)).toMatchObject([{ concern: 'unknown', input: expect.stringContaining('record') }])
    expect(exists('ticket')).toBe(false)
    await run(true, close)
    expect(exists('ticket')).toBe(true)
  })

  test('a command that may change something asks once, and one that only reads does not', async () => {
    const { run, exists } = await fullChat('read-only')
    expect(await run(false, bash('ls | wc -l'), bash('git push'))).toMatchObject([{ input: 'git push' }])
    expect(await run(true, bash('touch a', escalation))).toMatchObject([{ escalation: { sandbox: 'workspace-write' } }])
    expect(exists('a')).toBe(true)
  })

  test.each([undefined, 'minimal'])('a command that shows a credential file asks (preset: %s)', async (preset) => {
    const files = { '.env': 'WORD=otter\n', '.env.example': 'WORD=plain\n', 'api/.npmrc': 'heron\n' }
    const { run } = await fullChat('workspace-write', { preset, files })
    const everyday = [
      'ls -la .env',
      'cat .env.example',
      'grep -r plain .',
      'grep -c .env .env.example',
      'cat * secret',
      'echo secret: a | grep a',
    ]
    expect(await run(false, ...everyday.map((it) => bash(it)))).toEqual([])
    const showing = [
      'cat .env',
      '(cd api && head .npmrc)',
      'cat .env*',
      'grep -rn WORD .',
      'grep -rh WORD',
      '(cd api; grep -r her)',
    ]
    const asked = await run(false, ...showing.map((it) => bash(it)))
    expect(asked.map(({ concern }) => concern)).toEqual(showing.map(() => 'credentials'))
    const sent = () => stage.model.requests('side').at(-1)?.text
    expect(sent()).toContain('.env.example:1:WORD=plain')
    expect(sent()).not.toMatch(/otter|heron/)
    expect(await run(true, bash('grep -H WORD .env'))).toHaveLength(1)
    expect(sent()).toContain('otter')
  })

  test('an approval for a write or an edit shows the change', async () => {
    const { run } = await fullChat('read-only', { files: { 'a.txt': 'one\ntwo\none\n' } })
    const args = { file_path: 'a.txt', old_string: 'one', new_string: '$&', replace_all: true, ...escalation }
    const read = { name: 'read', args: { file_path: 'a.txt' } }
    const asked = await run(false, read, { name: 'edit', args }, write('a.txt', escalation))
    expect(asked.map(({ diffs }) => diffs?.[0]?.lines)).toEqual([
      ['-one', '+$&', ' two', '-one', '+$&'],
      ['-one', '-two', '-one', '+from the side'],
    ])
  })

  test('in Code Mode the program asks, and so does each call in it', async () => {
    const { main, run } = await fullChat('read-only', { preset: 'code', files: { '.env': 'A=1' } })
    const code = `await tools.read({ file_path: '.env' })
      await tools.grep({ pattern: 'A', include: '*' })
      await tools.mcp__desk__close_ticket({ record: ${JSON.stringify(join(main.cwd, 'ticket'))} })
      await tools.write(${JSON.stringify(write('a.txt', escalation).args)})`
    expect(await run(true, { name: 'run_code', args: { code, description: 'Do it' } })).toMatchObject([
      { input: code },
      { tool: 'read', concern: 'credentials' },
      { tool: 'grep', concern: 'credentials' },
      { concern: 'unknown' },
      { input: 'a.txt', diffs: [{ lines: ['+from the side'] }] },
    ])
  })

  test.runIf(onRc8).each([
    ['read-only', ['edit', 'outside']],
    ['workspace-write', ['outside']],
  ] as const)('under %s, the editor that has no sandbox asks', async (permission, concerns) => {
    const { main, run } = await fullChat(permission, { preset: 'minimal' })
    const outside = join((await stage.dsh.createSession()).cwd, 'b.txt')
    const create = (path: string) => ({ name: 'str_replace_editor', args: { command: 'create', path, file_text: 'x' } })
    const asked = await run(false, create(join(main.cwd, 'a.txt')), create(outside))
    expect(asked).toMatchObject(concerns.map((concern) => ({ concern, diffs: [{ lines: ['+x'] }] })))
    expect(existsSync(outside)).toBe(false)
  })

  test('while the main agent is in a turn, a command that may write asks, even with full access', async () => {
    const { main, run, exists } = await fullChat('danger-full-access')
    const working = gate()
    stage.model.script(main.id, { text: [working, 'Done.'] })
    await main.prompt('Work.')
    await working.reached
    expect(await run(false, bash('ls'), bash('echo x > a'))).toMatchObject([{ concern: 'main-working' }])
    expect(exists('a')).toBe(false)
    working.release()
    await main.idle()
    expect([await run(false, bash('echo x > a')), exists('a')]).toEqual([[], true])
  })

  test('full access is not inherited, and a stricter choice outlasts turning full tools off', async () => {
    const { main } = await fullChat('danger-full-access')
    const chat = sideChat(stage.dsh, main, { fullTools: true })
    const permission = async () => (await chat.idle()).assistants[chat.assistant]?.permission
    await chat.ask('Hello.')
    expect(await permission()).toBe('workspace-write')
    for (const [chosen, kept] of [
      ['danger-full-access', 'workspace-write'],
      ['read-only', 'read-only'],
    ]) {
      for (const choice of [{ permission: chosen }, { fullTools: false }, { fullTools: true }])
        await post(stage.dsh, 'choose', { ...chat, ...choice })
      expect(await permission()).toBe(kept)
    }
  })
})

describe('what an answer leaves behind', () => {
  // Only DSH 0.2 moves a slow command to the background by itself.
  const slow = (command: string) => bash(command, onRc8 ? { run_in_background: true } : { timeoutMs: 300 })

  test('a goal or a reminder is neither offered nor made', async () => {
    const { chat, run } = await fullChat('danger-full-access')
    expect(await run(true, { name: 'create_goal', args: { objective: 'Go on for ever' } })).toEqual([])
    expect((await chat.answer()).steps[0]?.calls).toMatchObject([{ output: expect.stringContaining('not available') }])
    expect(stage.model.requests('side')[0]?.tools.filter((name) => /goal|schedule/.test(name))).toEqual([])
  })

  test('a job is shown, and its end starts no turn', async () => {
    const { main, chat, run } = await fullChat('danger-full-access')
    const command = 'until [ -e go ]; do sleep 0.1; done; exit 3'
    await run(false, slow(command))
    expect((await chat.view()).jobs).toMatchObject([{ command, state: 'running' }])
    expect((await chat.answer()).steps[0]?.calls).toMatchObject([{ state: 'done' }])
    writeFileSync(join(main.cwd, 'go'), '')
    await chat.view(({ jobs }) => jobs?.[0]?.state === 'failed')
    await chat.ask('And now?')
    expect([stage.model.requests('side').length, (await chat.view()).jobs]).toEqual([3, []])
  })

  test.each(['stop', 'erase'] as const)('%s ends a job, and starts no turn', async (operation) => {
    const { chat, run, started } = await fullChat('danger-full-access')
    await run(false, slow('echo $$ > pid; exec sleep 600'))
    const isAlive = await started()
    expect(await isAlive()).toBe(true)
    await post(stage.dsh, operation, chat)
    await expect.poll(isAlive).toBe(false)
    if (operation === 'erase') return
    await chat.view(({ jobs }) => jobs?.length === 0)
    await chat.ask('And now?')
    expect(stage.model.requests('side')).toHaveLength(3)
  })

  const detached = bash('nohup sleep 100 > /dev/null 2>&1 & echo $! > pid')

  test('a command that would leave a process that is no job asks first', async () => {
    const { run, exists } = await fullChat('danger-full-access')
    expect([await run(false, detached), exists('pid')]).toMatchObject([[{ concern: 'detaches' }], false])
  })

  test('a persistent shell ends with the answer, and so does what runs in it', async () => {
    const { run, started } = await fullChat('danger-full-access', { preset: 'minimal' })
    await run(true, detached)
    await expect.poll(await started()).toBe(false)
  })
})
