import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { gate, type ModelRequest, post, type Session, sideChat, viewWhen } from '@side-assistant/harness'
import { describe, expect, test } from 'vitest'
import { useStage } from './stage.ts'

// What DSH 0.2 adds to an agent, and rc.8 does not.
const stage = useStage()

const files = { 'a.txt': 'at the top', 'api/a.txt': 'in the api' }
const read = { name: 'read', args: { file_path: 'a.txt' } }
const write = (file_path: string) => ({ name: 'write', args: { file_path, content: 'new' } })
const cd = (path: string) => ({ name: 'working_directory', args: { cd: path } })

async function session(): Promise<Session> {
  const main = await stage.dsh.createSession({ files })
  await main.run('Say hello.')
  return main
}

async function move(main: Session, path: string) {
  stage.model.script(main.id, { tools: [cd(path)] })
  await main.run('Move.')
}

describe.each([false, true])('with fullTools %s', (fullTools) => {
  test('the question is the last message, after a move and a restart too', async () => {
    const main = await session()
    const chat = sideChat(stage.dsh, main, { fullTools })
    await chat.ask('First?')
    await move(main, 'api')
    await chat.ask('Second?')
    await stage.dsh.restart()
    await chat.ask('Third?')
    const lastMessages = stage.model.requests('side').map(({ messages }) => messages.at(-1)?.text)
    expect(lastMessages).toEqual(['First?', 'Second?', 'Third?'])
  })

  test('it is neither offered subagents nor told to use them, and cannot start one', async () => {
    const main = await session()
    stage.model.script('side', { tools: [{ name: 'subagent', args: { description: 'Look', prompt: 'Look around.' } }] })
    const { steps } = await sideChat(stage.dsh, main, { fullTools }).ask('Delegate it.')
    const mentions = (request?: ModelRequest) => [
      request?.tools.includes('subagent'),
      request?.text.includes('`subagent`'),
    ]
    expect(mentions(stage.model.requests(main.id)[0])).toEqual([true, true])
    expect(mentions(stage.model.requests('side')[0])).toEqual([false, false])
    expect(steps[0]?.calls).toMatchObject([{ state: 'failed', output: expect.stringContaining('not available') }])
  })

  test('it reads where the main session works, and is back in the workspace once that folder is gone', async () => {
    const main = await session()
    const chat = sideChat(stage.dsh, main, { fullTools })
    async function readIn(assistant: typeof chat) {
      stage.model.script('side', { tools: [read] })
      return (await assistant.ask('What does a.txt say?')).steps[0]?.calls[0]?.output
    }
    expect(await readIn(chat)).toContain('at the top')
    await move(main, 'api')
    expect(await readIn(chat)).toContain('in the api')
    expect(await readIn(sideChat(stage.dsh, main, { fullTools }))).toContain('in the api')
    expect(stage.model.requests('side').at(-1)?.text).toContain(`Working directory: ${join(main.cwd, 'api')}`)
    await rm(join(main.cwd, 'api'), { recursive: true })
    expect(await readIn(chat)).toContain('at the top')
  })
})

test('in Code Mode it is not told to use subagents either', async () => {
  const main = await stage.dsh.createSession({ preset: 'code' })
  await main.run('Say hello.')
  await sideChat(stage.dsh, main, { fullTools: true }).ask('Who are you?')
  const told = [main.id, 'side'].map((match) => stage.model.requests(match)[0]?.text.includes('delegations with'))
  expect(told).toEqual([true, false])
})

test('an assistant made after a move has the main session’s sandbox, not one around the new folder', async () => {
  const main = await session()
  await main.setPermission('workspace-write')
  await move(main, '..')
  await sideChat(stage.dsh, main, { fullTools: true }).ask('Where may you write?')
  const policyOf = (request?: ModelRequest) => request?.text.match(/Current DSH file policy: .*/g)?.at(-1)
  expect(policyOf(stage.model.requests('side')[0])).toContain(main.cwd)
  expect(stage.model.requests('side')[0]?.text).toContain(`working directory: "${dirname(main.cwd)}"`)
})

test('a file that the main agent edited before moving still asks first, and its namesake does not', async () => {
  const main = await session()
  await main.setPermission('danger-full-access')
  const working = gate()
  stage.model.script(main.id, { tools: [write('b.txt')] }, { tools: [cd('api')] }, { tools: [write('c.txt')] })
  stage.model.script(main.id, { text: [working, 'Done.'] })
  await main.prompt('Write both.')
  await working.reached
  const chat = sideChat(stage.dsh, main, { fullTools: true })
  stage.model.script('side', { tools: [write('b.txt')] }, { tools: [write('../b.txt')] })
  await chat.send('Overwrite it.')
  const { approvals } = await chat.view((view) => view.approvals.length > 0)
  expect(approvals).toMatchObject([{ input: '../b.txt', concern: 'conflict' }])
  expect(existsSync(join(main.cwd, 'api/b.txt'))).toBe(true)
  await post(stage.dsh, 'stop', chat)
  working.release()
})

test('a temporary chat’s log is never uploaded, while other sessions’ logs are', async () => {
  const main = await session()
  const temporary = sideChat(stage.dsh, main, { temporary: true })
  stage.model.script('side', { tools: [read] }, 'A long answer. '.repeat(300))
  await temporary.ask('First?')
  await stage.dsh.restart()
  stage.model.script('side', { error: 'overflow' })
  expect((await temporary.ask('Second?')).state).toBe('done')
  const sent = stage.model.requests(({ side }) => side)
  expect(sent.map(({ purpose }) => purpose)).toContain('compaction')
  expect(sent.filter(({ raw }) => raw.includes('dsh_session_log'))).toEqual([])

  const kept = sideChat(stage.dsh, main)
  await kept.ask('Third?')
  await main.run('Go on.')
  expect(JSON.stringify(stage.model.requests(kept.assistant)[0]?.sessionLog)).toContain('Third?')
  expect(JSON.stringify(stage.model.requests(main.id).at(-1)?.sessionLog)).toContain('Go on.')
})

test('the text of a failed attempt gives way to that of the retry', async () => {
  const chat = sideChat(stage.dsh, await session())
  const hold = gate()
  stage.model.script('side', { text: 'Wrong', end: 'cut' }, { text: ['Right', hold] })
  await chat.send('Well?')
  const view = await viewWhen(stage.dsh, `chat:${chat.assistant}`, (it) => JSON.stringify(it).includes('Right'))
  expect(JSON.stringify(view)).not.toContain('Wrong')
  hold.release()
  expect((await chat.answer()).steps).toMatchObject([{ text: 'Right' }])
})
