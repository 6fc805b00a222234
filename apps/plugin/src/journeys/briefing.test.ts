import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gate, type ModelRequest, post, sideChat, viewWhen } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { isLogOf, onRc8, useStage } from './stage.ts'

const SMALL = { id: 'scripted-small', name: 'Scripted Small', contextWindow: 16_000, maxTokens: 2000 }
const stock = [onRc8 ? 'deepseek-v4-flash' : 'deepseek-flash', 'deepseek-v4-pro'].map((id) => ({ id, name: id }))
const stage = useStage({ provider: { models: [...stock, SMALL] } })

test('a main session is read from its stored log without being woken', async () => {
  const main = await stage.dsh.createSession()
  await main.run('Remember the word marzipan.')
  await stage.dsh.restart()
  const logOf = () => Object.entries(stage.dsh.storedFiles()).find(([path]) => isLogOf(main.id, path))?.[1]
  const before = logOf()
  expect(await sideChat(stage.dsh, main).ask('Which word?')).toMatchObject({ state: 'done', mainStep: 1 })
  expect(stage.model.requests('side')[0]?.text).toContain('marzipan')
  await stage.dsh.restart()
  expect(before).toContain('marzipan')
  expect(logOf()).toBe(before)
})

test('the persona is plain text, and the request has no effort spent on thinking', async () => {
  const main = await stage.dsh.createSession()
  await main.run('Say hello.')
  await post(stage.dsh, 'saveSettings', {
    overrides: { persona: 'Talk like {{ a.pirate }}.', denyTools: ['glob', 'nonesuch'] },
  })
  await sideChat(stage.dsh, main).ask('Who are you?')
  await post(stage.dsh, 'saveSettings', { overrides: {} })
  const [request] = stage.model.requests('side')
  expect(request?.messages[0]?.text).toMatch(/^Talk like \{\{ a\.pirate \}\}\./)
  expect(request?.tools).toContain('grep')
  expect(request?.tools).not.toContain('glob')
  expect(request?.body.thinking).toEqual({ type: 'disabled' })
})

test('what the user has queued, and a subagent that still runs, are told', async () => {
  const main = await stage.dsh.createSession()
  const [child, parent] = [gate(), gate()]
  stage.model.always(({ sessionId, side, purpose }) => purpose === 'chat' && !side && sessionId !== main.id, {
    text: [child, 'Found.'],
  })
  stage.model.script(
    main.id,
    { tools: [{ name: 'subagent', args: { description: 'Look', prompt: 'Look around.' } }] },
    'Started.',
  )
  await main.run('Delegate.')
  await child.reached
  expect((await viewWhen(stage.dsh, `run:${main.id}`)).alert).toBeUndefined()
  stage.model.script(main.id, { text: [parent, 'Done.'] })
  await main.prompt('Go on.')
  await parent.reached
  await main.prompt('Then feed the otters.')
  await sideChat(stage.dsh, main).ask('What is next?')
  expect(stage.model.requests('side')[0]?.text).toMatch(
    /not read yet: Then feed the otters.*subagents still running: 1/s,
  )
  child.release()
  parent.release()
})

test('a new assistant starts on the model just picked in the main session', async () => {
  const main = await stage.dsh.createSession()
  await main.run('Say hello.')
  await stage.dsh.rpc('session.selectModel', {
    sessionId: main.id,
    provider: 'deepseek-official',
    model: 'deepseek-v4-pro',
  })
  await sideChat(stage.dsh, main).ask('Hello?')
  expect(stage.model.requests('side')[0]?.body.model).toBe('deepseek-v4-pro')
})

test('the main agent’s jobs are told', async () => {
  const main = await stage.dsh.createSession()
  await main.setPermission('danger-full-access')
  const args = { command: 'echo ready; exec sleep 600', description: 'Wait', run_in_background: true }
  stage.model.script(main.id, { tools: [{ name: 'bash', args }] })
  await main.run('Start it.')
  await sideChat(stage.dsh, main).ask('What is running?')
  expect(stage.model.requests('side')[0]?.text).toMatch(/bash-\w+ running/)
})

test.each(['digest', 'transcript'] as const)(
  'a model of 16,000 tokens has room for a %s and a look-up',
  async (history) => {
    const main = await stage.dsh.createSession()
    for (const part of [1, 2, 3, 4]) {
      stage.model.script(main.id, `${'这一部分已经做完，下面是全部细节。'.repeat(1500)} Part ${part} \ud83d ends.`)
      await main.run(`Do part ${part}.`)
    }
    const chat = sideChat(stage.dsh, main, { history, model: { provider: 'deepseek-official', model: SMALL.id } })
    stage.model.script('side', { tools: [{ name: 'recall_range', args: { from: 4, detail: 'verbatim' } }] })
    expect((await chat.ask('hi')).state).toBe('done')
    const request = stage.model.requests('side').at(-1)
    expect(request?.text).toMatch(/Part 4 \ufffd ends.*<recalled>\n## Step 4/s)
    expect(Buffer.byteLength(JSON.stringify(request?.body)) / 3).toBeLessThan(SMALL.contextWindow - SMALL.maxTokens)
  },
)

test('a chat with a model of 16,000 tokens is compacted before it outgrows it', async () => {
  const main = await stage.dsh.createSession()
  const chat = sideChat(stage.dsh, main, { model: { provider: 'deepseek-official', model: SMALL.id } })
  let requests = 0
  stage.model.always(
    ({ body }) => body.model === SMALL.id,
    ({ body, purpose }) => {
      const promptTokens = Math.ceil(Buffer.byteLength(JSON.stringify(body)) / 3)
      if (promptTokens > SMALL.contextWindow - SMALL.maxTokens) return { error: 'overflow' }
      const usage = { promptTokens, cachedTokens: 0 }
      const looksUp = purpose === 'chat' && requests++ % 2 === 0
      return looksUp ? { usage, tools: [{ name: 'recall_step', args: { step: 1 } }] } : { usage, text: 'Going well.' }
    },
  )
  for (const part of [1, 2, 3, 4, 5, 6]) {
    stage.model.script(
      main.id,
      Array.from({ length: 500 }, (_, line) => `第 ${part} 部分的第 ${line} 项做完了。`).join('\n'),
    )
    await main.run(`Do part ${part}.`)
    expect((await chat.ask('How is it going?')).state).toBe('done')
  }
})

test('a subagent’s own log can be read, also after a restart', async () => {
  const main = await stage.dsh.createSession()
  const isChild = ({ sessionId, side, purpose }: ModelRequest) => purpose === 'chat' && !side && sessionId !== main.id
  stage.model.always(isChild, { reasoning: 'Nine by the weir, I think.', text: 'Counted.' })
  const args = { description: 'Count', prompt: 'Count the otters.' }
  stage.model.script(main.id, { tools: [{ name: 'subagent', args }] })
  await main.run('Delegate.')
  await viewWhen(stage.dsh, `run:${main.id}`, ({ alert }) => alert?.kind === 'finished')
  await stage.dsh.restart()
  stage.model.script('side', { tools: [{ name: 'recall_step', args: { subagent: 1, step: 1 } }] })
  await sideChat(stage.dsh, main).ask('How did it count?')
  const [first, second] = stage.model.requests('side')
  expect(first?.text).toContain('#1 Count (step 1) finished')
  expect([first, second].map((request) => request?.text.includes('Nine by the weir'))).toEqual([false, true])
})

test('a bad key in the saved settings leaves the others standing', async () => {
  const data = { denyTools: ['glob'], mirrorMaxChars: 'lots' }
  await post(stage.dsh, 'saveSettings', { overrides: {} })
  await writeFile(join(stage.dsh.home, 'side-assistant', 'settings.json'), JSON.stringify({ version: 1, data }))
  await stage.dsh.restart()
  const main = await stage.dsh.createSession()
  await main.run('Say hello.')
  await sideChat(stage.dsh, main).ask('Hello?')
  expect((await viewWhen(stage.dsh, 'settings:')).ignored).toEqual([{ key: 'mirrorMaxChars', from: 'saved' }])
  expect(stage.model.requests('side')[0]?.tools.filter((name) => name.startsWith('g'))).toEqual(['grep'])
  await post(stage.dsh, 'saveSettings', { overrides: {} })
})

test('a credential that the agent printed reaches no request of the assistant', async () => {
  const main = await stage.dsh.createSession({ files: { '.env': 'PORT=8080\nBILLING_TOKEN=h0rse-battery\n' } })
  stage.model.script(
    main.id,
    { tools: [{ name: 'read', args: { file_path: '.env' } }] },
    'It logs in with h0rse-battery.',
  )
  await main.run('Check the settings.')
  const lookUps = [
    { name: 'recall_search', args: { query: 'token' } },
    { name: 'recall_step', args: { step: 1 } },
  ]
  stage.model.script('side', { tools: lookUps })
  await sideChat(stage.dsh, main).ask('How many tokens has it used?')
  const request = stage.model.requests('side').at(-1)
  expect(request?.text.match(/BILLING_TOKEN=\*+/g)?.length).toBeGreaterThanOrEqual(3)
  expect(request?.raw).not.toContain('h0rse')
})
