import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gate, type Permission, post, sideChat } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { useStage } from './stage.ts'

const stage = useStage()

const write = (file_path: string, more = {}) => ({
  name: 'write',
  args: { file_path, content: 'from the side', ...more },
})
const escalation = { sandbox_permissions: 'workspace-write', justification: 'The user asked for this file.' }

async function fullChat(permission: Permission, options: Parameters<typeof stage.dsh.createSession>[0] = {}) {
  const main = await stage.dsh.createSession(options)
  await main.setPermission(permission)
  await main.run('Say hello.')
  const chat = sideChat(stage.dsh, main, { fullTools: true })
  async function decide(allow: boolean) {
    const [approval] = (await chat.view((view) => view.approvals.length > 0)).approvals
    await post(stage.dsh, 'decide', { assistant: chat.assistant, approval: approval?.id ?? '', allow })
    return approval
  }
  return { main, chat, decide, exists: (path: string) => existsSync(join(main.cwd, path)) }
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

test('an approval is allowed once, the next is rejected, and the main session sees neither', async () => {
  const { main, chat, decide, exists } = await fullChat('read-only')
  const events = await main.events()
  stage.model.script('side', { tools: [write('yes.txt', escalation)] }, { tools: [write('no.txt', escalation)] })
  await chat.send('Write both.')
  expect(await decide(true)).toMatchObject({
    tool: 'write',
    input: 'yes.txt',
    reason: expect.stringContaining('asked'),
  })
  expect(await decide(false)).toMatchObject({ input: 'no.txt' })
  expect((await chat.answer()).state).toBe('done')
  expect([exists('yes.txt'), exists('no.txt')]).toEqual([true, false])
  expect(await main.events()).toEqual(events)
})

test('Stop withdraws a waiting approval, and the mode cannot change during an answer', async () => {
  const { chat, exists } = await fullChat('read-only')
  stage.model.script('side', { tools: [write('a.txt', escalation)] })
  await chat.send('Write it.')
  await chat.view((view) => view.approvals.length > 0)
  await expect(post(stage.dsh, 'choose', { ...chat, fullTools: false })).rejects.toMatchObject({ code: 'busy' })
  await post(stage.dsh, 'stop', chat)
  expect((await chat.answer()).state).toBe('stopped')
  expect([(await chat.view()).approvals, exists('a.txt')]).toEqual([[], false])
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
  expect(await decide(false)).toMatchObject({ input: shared, conflict: true })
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
  const { main, chat } = await fullChat('danger-full-access')
  const args = { command: 'echo $$ > pid; exec sleep 600', description: 'Wait', run_in_background: true }
  stage.model.script('side', { tools: [{ name: 'bash', args }] })
  await chat.ask('Start it.')
  const pidOf = () => Number(readFileSync(join(main.cwd, 'pid'), 'utf8'))
  await expect.poll(pidOf).toBeGreaterThan(0)
  const isAlive = () => Promise.try(() => process.kill(pidOf(), 0)).catch(() => false)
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
