import { gate, type Reply } from '@side-assistant/harness'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { boxOf, finishedSession, hasFocus, openPanel, panelOn, secondTab, violations } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

const bash = (command: string): Reply => ({ tools: [{ name: 'bash', args: { command, description: 'Run it' } }] })
const write = (file_path: string, content: string, more = {}): Reply => ({
  tools: [{ name: 'write', args: { file_path, content, ...more } }],
})
const todos = (...statuses: string[]): Reply => ({
  tools: [
    { name: 'todo_write', args: { todos: statuses.map((status, at) => ({ content: `Task ${at + 1}`, status })) } },
  ],
})

/** A project whose tests pass once `ok.txt` exists. */
async function project() {
  const main = await finishedSession(stage, { Makefile: 'test:\n\t@cat ok.txt\n' })
  await main.setPermission('danger-full-access')
  return main
}

/** Headless Chromium has no hidden tabs, so the page is told that it is one. */
const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate(
    (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    },
    hidden ? 'hidden' : 'visible',
  )

test('on return one line tells what was missed, with no model call until it is asked for', async () => {
  const panel = await openPanel(stage, await project())
  const card = panel.region.getByRole('region', { name: 'Since you last looked' })
  await panel.main.run('Watched.')
  const lastLook = () => Object.entries(localStorage).find(([key]) => /\/look\/.*last/.test(key))?.[1]
  await expect.poll(() => panel.page.evaluate(lastLook)).toContain('"steps":2')
  expect(await panel.region.locator('.sa-run-headline').textContent()).toBe('')

  await panel.collapse()
  stage.model.script(panel.main.id, bash('make test'), write('ok.txt', 'fine'), todos('completed', 'pending'), 'Done.')
  await panel.main.run('Unwatched.')
  await panel.page.reload()
  await panel.opener.click()
  await panel.item(/Assistant 1/).click()
  await panel.button(/^Away 1 still failing · 4 steps · 1 file changed · \d+ sec/).click()
  const record = panel.region.getByRole('region', { name: 'Run', exact: true })
  await expect
    .poll(() => record.textContent())
    .toMatch(/Unwatched.*make test step 3 · Tests failed.*ok.txt added.*Task 1/)
  expect(await record.textContent()).not.toContain('Watched.')
  expect([await violations(panel.page), stage.model.requests('side')]).toEqual([[], []])
  await panel.button('Back to the chat').click()

  const missed = await card.textContent()
  stage.model.script(panel.main.id, bash('rm ok.txt; echo x > seen.txt; false'), 'Removed it.')
  await panel.main.run('Watched again.')
  await expect.poll(() => panel.page.evaluate(lastLook)).toContain('"steps":8')
  await panel.page.reload()
  await expect.poll(() => card.textContent()).toBe(missed)

  await panel.button('Catch me up').click()
  await panel.log.getByText('Side answer.').waitFor()
  expect([await card.count(), stage.model.requests('side')[0]?.text]).toEqual([
    0,
    expect.stringMatching(/what they missed: steps 3–(\d+)\n.*Catch me up on steps 3 to \1:/s),
  ])
  await panel.button('Run').click()
  await panel.button('Time away').click()
  await record.getByRole('region', { name: 'Your instructions' }).getByText('Unwatched.').waitFor()
})

test('a hidden tab counts as an absence, and its news can be dismissed', async () => {
  const panel = await openPanel(stage)
  await panel.ask('Hello.')
  await panel.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('/look/')))
  await setHidden(panel.page, true)
  await panel.main.run('Unwatched.')
  await expect.poll(() => panel.opener.getAttribute('title')).toContain('has finished')
  await setHidden(panel.page, false)
  await panel.button('Dismiss').click()
  await expect.poll(() => panel.region.locator('.sa-run-headline').textContent()).toBe('')
  expect(await panel.opener.getAttribute('title')).toBeFalsy()
})

test('Explain tells the model the pending approval, which stays pending', async () => {
  const main = await finishedSession(stage)
  await main.setPermission('read-only')
  const panel = await openPanel(stage, main)
  const escalation = { sandbox_permissions: 'workspace-write', justification: 'To save the notes.' }
  stage.model.script(main.id, write('notes.txt', 'x', escalation))
  await main.prompt('Save notes.')
  await panel.button('Explain').click()
  await panel.log.getByText('Side answer.').waitFor()
  expect(stage.model.requests('side')[0]?.text).toMatch(
    /waits for approval of write.*file_path: notes.txt\ncontent: x\n.*To save the notes.*undone/s,
  )
  await expect.poll(() => panel.opener.getAttribute('title')).toContain('waiting for you')
  const types = (await main.events()).map(({ type }) => type)
  expect(types.filter((type) => type.startsWith('approval/') && type !== 'approval/policy')).toEqual(['approval/asked'])
})

test("under the Run view the assistant's own approvals take a press, wherever the focus is", async () => {
  const main = await finishedSession(stage)
  await main.setPermission('read-only')
  const panel = await openPanel(stage, main)
  await panel.button('Full tools').click()
  await panel.button(/^Permission/).waitFor()
  const escalation = { sandbox_permissions: 'workspace-write', justification: 'To save.' }
  stage.model.script('side', write('one.txt', 'x', escalation), write('two.txt', 'x', escalation))
  await panel.send('Save both.')
  await panel.button('Run').click()
  const approvals = panel.region.locator('.sa-approvals')
  // The first press finds the focus in the view, and leaves it in the composer for the second.
  for (const file of ['one.txt', 'two.txt']) {
    await approvals.getByText(file).waitFor()
    await panel.button('Reject').click()
  }
  await expect.poll(() => approvals.textContent()).toBe('')
})

test('a citation and a strip row open the original step after compaction; a step that does not exist is text', async () => {
  const main = await project()
  stage.model.script(
    main.id,
    { reasoning: 'Counting is safe.', ...bash('echo $((6 * 7))') },
    'A long answer. '.repeat(300),
  )
  await main.run('Count.')
  await main.command('/compact')
  const panel = await openPanel(stage, main)
  stage.model.script('side', 'See step 2, 3 times, not step 99 or `step 1`. Steps 1 and 3; 第 3 步.')
  await panel.ask('Where?')
  expect(await panel.log.locator('.sa-answer').getByRole('button').allTextContents()).toEqual([
    'step 2',
    '1',
    '3',
    '第 3 步',
  ])

  await panel.log.getByRole('button', { name: 'step 2' }).click()
  const sheet = panel.region.getByRole('region', { name: 'Step 2' })
  await expect.poll(() => sheet.textContent()).toMatch(/Count\..*Counting is safe\..*echo \$\(\(6 \* 7\)\)42/s)
  expect(await violations(panel.page)).toEqual([])
  await panel.page.keyboard.press('Escape')
  await expect.poll(() => hasFocus(panel.composer)).toBe(true)
  await panel.strip.click()
  await panel.button('bash').click()
  await sheet.waitFor()
})

test('when a turn ends the evidence stands beside it, and leads to the changed files', async () => {
  const panel = await openPanel(stage, await project())
  const steps = [
    write('ok.txt', 'fine'),
    bash('make test'),
    write('a.txt', 'one'),
    write('ok.txt', 'finer'),
    todos('pending'),
  ]
  stage.model.script(panel.main.id, ...steps, 'All tests pass.')
  await panel.main.run('Fix it.')
  await panel.region.getByText('Tests last passed at step 3; 2 files changed since. 1 todo open.').click()
  await expect
    .poll(() => panel.region.getByRole('region', { name: 'Run', exact: true }).textContent())
    .toMatch(/a.txt, ok.txt.*make test step 3 · Tests passed.*Ignored files.*Task 1/)
  const sheet = panel.region.getByRole('region', { name: 'Changed files' })
  await sheet.getByText('steps 2, 5').click()
  await expect.poll(() => sheet.locator('del, ins').allTextContents()).toEqual(['+ finer'])
  expect(await violations(panel.page)).toEqual([])

  await panel.button('Back to the chat').click()
  stage.model.script(panel.main.id, bash('rm ok.txt; make test | tail -1'), 'They still pass.')
  await panel.main.run('Check again.')
  await panel.region.getByText('Tests last failed at step 8').first().waitFor()
})

test('on a small laptop, a long draft and an open strip leave room for the messages and for a step', async () => {
  const main = await project()
  stage.model.script(main.id, ...Array(8).fill(bash('make test')), 'It fails.')
  await main.run('Test.')
  const panel = await openPanel(stage, main, { viewport: { width: 1366, height: 650 } })
  await panel.button(/^Tests last failed/).waitFor()
  await panel.strip.click()
  await panel.composer.fill('A line.\n'.repeat(40))
  expect((await boxOf(panel.log)).height).toBeGreaterThan(140)
  expect((await boxOf(panel.button('Send'))).bottom).toBeLessThan(650)
  await panel.button('bash').last().click()
  expect((await boxOf(panel.region.getByRole('region', { name: 'Step 9' }))).height).toBeGreaterThan(280)
})

test('the header button alerts for repeated failure and a failed turn, not for an old session or a slow test', async () => {
  const main = await project()
  const { opener, page } = panelOn(await stage.open(main))
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('/alert/')))
  const alert = () => opener.getAttribute('title')
  expect(await alert()).toBeFalsy()
  const [slow, stuck] = [gate(), gate()]
  const fails = bash('make test')
  stage.model.script(main.id, fails, fails, { text: [slow], ...fails }, { text: [stuck], end: 'length' })
  await main.prompt('Test.')
  await slow.reached
  expect(await alert()).toBeFalsy()
  slow.release()
  await expect.poll(alert).toBe('The same call keeps failing: bash make test')
  stuck.release()
  await expect.poll(alert).toContain('The agent has failed')
  await opener.click()
  await expect.poll(alert).toBeFalsy()
})

test('of several hidden tabs one notifies, and none if it is off or a tab is in view', async () => {
  const panel = await openPanel(stage)
  const context = panel.page.context()
  const shown: string[] = []
  await context.exposeFunction('onNotification', (title: string) => shown.push(title))
  await context.addInitScript(`window.Notification = class {
    static permission = 'granted'
    static requestPermission = async () => 'granted'
    constructor(title, { body }) { onNotification(title.split(' · ')[0] + ': ' + body) }
  }`)
  await panel.page.reload()
  const tabs = [panel, await secondTab(panel.page)]
  async function finish(answer: string, ...hidden: boolean[]) {
    for (const [index, { page }] of tabs.entries()) await setHidden(page, hidden[index] ?? true)
    stage.model.script(panel.main.id, answer)
    await panel.main.run('Go on.')
    if (hidden.length === 0)
      for (const { opener } of tabs) await expect.poll(() => opener.getAttribute('title')).toContain(answer)
  }

  await finish('While off.')
  await setHidden(panel.page, false)
  await panel.button('More').click()
  await panel.page.getByRole('menuitemcheckbox', { name: /Notify me/ }).click()
  await finish('While watched.', false, true)
  await expect
    .poll(() => panel.page.evaluate(async () => JSON.stringify(await navigator.locks.query())))
    .toContain('finished 3')
  await finish('While away.')
  await expect.poll(() => shown).toHaveLength(1)
  await finish('Once more.')
  await expect.poll(() => shown).toEqual(['The agent has finished: While away.', 'The agent has finished: Once more.'])
})

test('Draft a correction puts an instruction after what is typed in the main composer, and sends nothing', async () => {
  const panel = await openPanel(stage)
  await panel.ask('Should it use tabs?')
  await panel.mainComposer.fill('Also:')
  const events = await panel.main.events()
  stage.model.script('side', 'Use tabs in every file.')
  await panel.button('Draft a correction').click()
  await expect.poll(panel.mainDraft).toBe('Also:\n\nUse tabs in every file.')
  expect([await panel.main.events(), await hasFocus(panel.composer)]).toEqual([events, true])
})

test('a credential in a question is masked in the chat and its title, until the user asks to see it', async () => {
  const panel = await openPanel(stage)
  const secret = 'q7Zt2Lw9Xc4Vb8Nm'.repeat(2)
  await panel.ask(`Is sk-${secret} valid?`)
  expect(await panel.page.content()).not.toContain(secret.slice(0, 8))
  await panel.button('Show secret').click()
  expect(await panel.log.textContent()).toContain(`Is sk-${secret} valid?`)
})
