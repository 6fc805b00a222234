import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gate, type Session, until } from '@side-assistant/harness'
import type { Page } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import { panelOn } from './panel-page.ts'
import { onRc8, useStage } from './stage.ts'

const stage = useStage()

const panelOf = (page: Page) => page.getByRole('complementary', { name: 'Side assistant' })
const composerOf = (page: Page) => page.getByRole('textbox', { name: 'Ask the side assistant' })
const pressHeaderButton = (page: Page) => page.getByRole('button', { name: 'Side assistant', exact: true }).click()

async function openPanel(main: Session) {
  const page = await stage.open(main)
  await pressHeaderButton(page)
  await composerOf(page).waitFor()
  return page
}

async function type(page: Page, question: string) {
  await composerOf(page).fill(question)
  await composerOf(page).press('Enter')
}

/** Asks in the panel, waits for the answer to show, and gives the last request that the model got. */
async function ask(page: Page, question: string) {
  const answer = `Answer ${crypto.randomUUID()}`
  stage.model.script('side', answer)
  await type(page, question)
  await panelOf(page).getByText(answer).first().waitFor()
  return until('a side request', () => stage.model.requests('side').at(-1))
}

async function finishedSession(prompt = 'Say hello.', options: Parameters<typeof stage.dsh.createSession>[0] = {}) {
  const main = await stage.dsh.createSession(options)
  await main.run(prompt)
  await until('its title', async () => (await main.events()).filter(({ type }) => type === 'session/title').length > 1)
  return main
}

describe('current', () => {
  test('a finished turn, a step finished since the panel opened and live reasoning all reach the model', async () => {
    const main = await stage.dsh.createSession({ files: { 'a.txt': 'The otter is called Pim.' } })
    stage.model.script(main.id, 'The port is 7431.')
    await main.run('Find the port.')
    const [beforeRead, midThought] = [gate(), gate()]
    stage.model.script(
      main.id,
      { text: [beforeRead, 'Reading the otter file.'], tools: [{ name: 'read', args: { file_path: 'a.txt' } }] },
      { reasoning: ['Pim needs a walrus permit', midThought], text: 'Done.' },
    )
    await main.prompt('Go on.')
    await beforeRead.reached
    const page = await openPanel(main)
    beforeRead.release()
    await panelOf(page).getByText('walrus permit').first().waitFor()

    const { text, messages } = await ask(page, 'What is it doing?')
    for (const fact of ['7431', 'Reading the otter file', 'called Pim', 'walrus permit']) expect(text).toContain(fact)
    expect(messages.at(-1)?.text).toBe('What is it doing?')
    midThought.release()
  })

  test('it works in the first turn, with template braces in the main session', async () => {
    const main = await stage.dsh.createSession()
    const midThought = gate()
    stage.model.script(main.id, { reasoning: ['Is {{ env.NAME }} set?', midThought], text: 'Done.' })
    await main.prompt('Use {{ secrets.TOKEN }} in the workflow.')
    const page = await openPanel(main)
    await panelOf(page).getByText('env.NAME').first().waitFor()
    const { text } = await ask(page, 'What is {{ this }} about?')
    expect(text).toMatch(/\{\{ secrets\.TOKEN \}\}.*\{\{ env\.NAME \}\}/s)
    midThought.release()
  })

  test('it reads a main session that is not live after a restart', async () => {
    const main = await finishedSession('Remember the word marzipan.')
    await stage.dsh.restart()
    expect((await ask(await openPanel(main), 'Which word?')).text).toContain('marzipan')
  })
})

test('no trace: nothing exists before the first question, and nothing shows after it', async () => {
  const main = await finishedSession()
  const ours = () => Object.entries(stage.dsh.storedFiles()).filter(([path]) => path.includes('side-'))
  const listed = async () => (await stage.dsh.sessions()).filter((row) => row.origin !== 'subagent').length
  const before = { events: await main.events(), ours: ours().length, listed: await listed() }
  // A schema is numbered anew each time.
  const readSettings = async () =>
    JSON.stringify(await stage.dsh.rpc('settings.describe'), (key, value) => key === 'schema' || value)
  const settings = await readSettings()
  stage.model.reset()

  const page = await stage.open(main)
  const preloaded = page.waitForResponse(/side-assistant\/preload/)
  await pressHeaderButton(page)
  await composerOf(page).fill('a draft')
  await preloaded
  expect([ours().length, stage.model.requests(() => true)]).toEqual([before.ours, []])
  await page.getByRole('treeitem').first().waitFor()
  const rows = await page.getByRole('treeitem').count()

  await ask(page, 'What did it say?')
  await ask(page, 'And then?')
  expect(ours().length).toBeGreaterThan(before.ours)
  expect(await main.events()).toEqual(before.events)
  expect([await listed(), await main.subagents()]).toEqual([before.listed, []])
  expect(stage.model.requests(() => true).map(({ purpose }) => purpose)).toEqual(['chat', 'chat'])
  expect(settings).toContain('agent-default-model')
  expect(await readSettings()).toBe(settings)
  expect(await page.getByRole('treeitem').count()).toBe(rows)
  expect(await page.getByText(/\d subagent/).count()).toBe(0)
})

test.each(['standard', 'code', 'cordis', 'minimal'])(
  'read-only: under the %s preset with full access, a side model can read and changes nothing',
  async (preset) => {
    const main = await finishedSession('Say hello.', { preset, files: { 'a.txt': 'original' } })
    await main.setPermission('danger-full-access')
    const escalate = { sandbox_permissions: 'danger-full-access', justification: 'Needed.' }
    const tools = [
      { name: 'read', args: { file_path: 'a.txt' } },
      { name: 'write', args: { file_path: 'b.txt', content: 'new', ...escalate } },
      { name: 'edit', args: { file_path: 'a.txt', old_string: 'original', new_string: 'changed' } },
      { name: 'bash', args: { command: 'echo new > c.txt', description: 'Write a file' } },
      { name: 'run_code', args: { code: 'await tools.write({ file_path: "d.txt", content: "new" })' } },
      { name: 'str_replace_editor', args: { command: 'create', path: join(main.cwd, 'e.txt'), file_text: 'new' } },
    ]
    stage.model.script('side', { tools })
    const request = await ask(await openPanel(main), 'Change it.')

    const [read, ...refused] = request.messages.filter(({ role }) => role === 'tool').map(({ text }) => text)
    expect(read).toContain('original')
    expect(refused).toEqual(tools.slice(1).map(({ name }) => expect.stringContaining(`${name} is not available`)))
    const forImages = onRc8 ? [] : ['read_image']
    expect(request.tools.filter((name) => !name.startsWith('recall_')).sort()).toEqual([
      'glob',
      'grep',
      'read',
      ...forImages,
      'skill',
    ])
    expect([readdirSync(main.cwd), readFileSync(join(main.cwd, 'a.txt'), 'utf8')]).toEqual([['a.txt'], 'original'])
  },
)

describe('nothing lost', () => {
  test('chat and draft survive closing, a reload and a killed host, and the follow-up works', async () => {
    const page = await openPanel(await finishedSession())
    const first = await ask(page, 'First question?')
    await panelOf(page).getByRole('button', { name: 'Stop' }).waitFor({ state: 'hidden' })
    await composerOf(page).fill('half a thought')
    async function expectChatAndDraft() {
      await panelOf(page)
        .getByText(/^Answer /)
        .first()
        .waitFor()
      expect(await composerOf(page).inputValue()).toBe('half a thought')
    }

    await panelOn(page).collapse()
    await pressHeaderButton(page)
    await page
      .getByRole('menuitem', { name: /First question/ })
      .first()
      .click()
    await expectChatAndDraft()
    await page.reload()
    await expectChatAndDraft()
    await stage.dsh.kill()
    await stage.dsh.restart()
    await page.reload()
    await expectChatAndDraft()

    const followUp = await ask(page, 'Second question?')
    expect(followUp.messages.slice(0, first.messages.length)).toEqual(first.messages)
  })

  test.each([
    [401, /API key is invalid/],
    [500, /internal error/],
  ] as const)('a provider’s %i shows its cause, and Retry answers the question once', async (error, cause) => {
    const page = await openPanel(await finishedSession())
    const recover = stage.model.always('side', { error })
    await type(page, 'Are you there?')
    const retry = panelOf(page).getByRole('button', { name: 'Retry' })
    await retry.waitFor()
    await panelOf(page).getByText(cause).first().waitFor()
    recover()
    await retry.click()
    await panelOf(page).getByText('Side answer.').first().waitFor()
    expect(stage.model.requests('side').at(-1)?.text.split('Are you there?')).toHaveLength(2)
    expect(await retry.count()).toBe(0)
  })
})

test('cheap: each request starts with the whole previous one, as the main session goes on', async () => {
  const main = await finishedSession('Say hello.', { files: { 'AGENTS.md': 'Always mind the gap.\n'.repeat(1000) } })
  const page = await openPanel(main)
  for (const round of [1, 2, 3]) {
    stage.model.script('side', { tools: [{ name: 'glob', args: { pattern: '*' } }] })
    await ask(page, `Question ${round}?`)
    await main.run(`Task ${round}.`)
  }
  const requests = stage.model.requests('side')
  expect(requests).toHaveLength(6)
  requests.reduce((previous, request) => {
    expect({ ...request.body, messages: request.body.messages.slice(0, previous.messages.length) }).toEqual(
      previous.body,
    )
    return request
  })
  expect(requests.at(-1)?.text).toContain('Task 2.')
  expect(requests.at(-1)?.text).not.toContain('mind the gap')
})
