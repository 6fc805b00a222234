import { readdir, readFile } from 'node:fs/promises'
import { gate, post } from '@side-assistant/harness'
import { describe, expect, onTestFinished, test } from 'vitest'
import { doubleClick } from './double-click.ts'
import { finishedSession, hasFocus, openPanel, openSettings, panelOn, selectWords } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

describe('ways in', () => {
  test('a quick card is sent like a typed question and leaves the draft alone', async () => {
    const { button, log, composer } = await openPanel(stage)
    await composer.fill('Half a thought')
    await button('What is the agent working on?').click()
    await log.getByText('Side answer.').waitFor()
    expect(stage.model.requests('side')[0]?.text).toContain('What is the agent working on?')
    expect(await composer.inputValue()).toBe('Half a thought')
  })

  test('/side opens the panel, /side with a question asks it, and the main log gains nothing', async () => {
    const main = await finishedSession(stage)
    const { page, mainComposer, mainDraft, composer, log, tabs } = panelOn(await stage.open(main))
    const events = await main.events()
    await mainComposer.pressSequentially('/side ')
    await page.keyboard.press('Enter')
    await expect.poll(() => hasFocus(composer)).toBe(true)
    await mainComposer.fill('/side why is that?')
    await page.keyboard.press('Enter')
    await log.getByText('Side answer.').waitFor()
    expect(await tabs.allTextContents()).toEqual(['why is that?'])
    expect(await mainDraft()).toBe('')
    expect(await main.events()).toEqual(events)
  })

  test('/side is understood however it is spelled, and a longer word or a skill is not taken for it', async () => {
    const { page, main, mainComposer, mainDraft, log } = await openPanel(stage)
    async function enter(line: string) {
      await mainComposer.click()
      await page.keyboard.type(line)
      await page.keyboard.press('Enter')
      await expect.poll(mainDraft).toBe('')
    }
    const events = await main.events()
    for (const [command, question] of [
      ['/side', '你好'],
      ['/Side ', 'Why?'],
      ['/btw ', 'How?'],
    ] as const) {
      await enter(command + question)
      await log.getByText(question, { exact: true }).waitFor()
    }
    expect(await main.events()).toEqual(events)
    await enter('/sidebar is broken')
    await expect.poll(() => stage.model.requests(main.id).at(-1)?.text).toContain('/sidebar is broken')

    const skill = '---\nname: btw\ndescription: Takes a note\n---\nTake a note.'
    const skilled = await finishedSession(stage, { '.agents/skills/btw/SKILL.md': skill })
    const other = panelOn(await stage.open(skilled))
    await other.mainComposer.fill('/btw buy milk')
    await other.mainComposer.press('Enter')
    await expect.poll(() => stage.model.requests(skilled.id).at(-1)?.text).toContain('buy milk')
  })

  test('Ctrl+Alt+S goes to the latest assistant and back to the main composer', async () => {
    const { page, opener, mainComposer, composer, tabs } = panelOn(await stage.open(await finishedSession(stage)))
    await opener.waitFor()
    for (const target of [composer, mainComposer, composer]) {
      await page.keyboard.press('Control+Alt+S')
      await expect.poll(() => hasFocus(target)).toBe(true)
    }
    expect(await tabs.count()).toBe(1)
  })

  test('text selected in the main conversation can be quoted after the draft', async () => {
    const { page, composer } = await openPanel(stage)
    await composer.fill('About this:')
    await selectWords(page.locator('[data-conversation-scroll]').getByText('Tidy the project'), 'the project')
    await page.getByRole('button', { name: 'Quote in side chat' }).click()
    await expect.poll(() => composer.inputValue()).toBe('About this:\n\n> the project\n\n')
    await page.keyboard.type('Which?')
    expect(await composer.inputValue()).toBe('About this:\n\n> the project\n\nWhich?')
  })

  test('Esc keeps the panel, the draft, the answer and the main agent going', async () => {
    const main = await stage.dsh.createSession()
    const [mainHold, sideHold] = [gate(), gate()]
    stage.model.script(main.id, { text: ['Working', mainHold] })
    stage.model.script('side', { text: [sideHold, 'Whole answer'] })
    await main.prompt('Work')
    const { send, composer, log } = await openPanel(stage, main)
    await send('Well?')
    await composer.fill('Kept')
    await composer.press('Escape')
    await composer.press('Escape')
    sideHold.release()
    await log.getByText('Whole answer').waitFor()
    expect(await composer.inputValue()).toBe('Kept')
    expect(stage.model.requests(main.id).map(({ aborted }) => aborted)).toEqual([false])
    mainHold.release()
  })
})

describe('ways out', () => {
  test('an answer, or its selected part, is added to the main draft and never sent', async () => {
    const { ask, button, log, mainComposer, mainDraft, main } = await openPanel(stage)
    stage.model.script('side', 'Run the tests first.')
    await ask('What next?')
    const events = await main.events()
    await mainComposer.fill('Typed')
    await button('Copy to main session').click()
    await expect.poll(mainDraft).toBe('Typed\n\nRun the tests first.')
    await selectWords(log.getByText('Run the tests'), 'the tests')
    await button('Copy to main session').click()
    await expect.poll(mainDraft).toBe('Typed\n\nRun the tests first.\n\nthe tests')
    expect(await main.events()).toEqual(events)
  })

  test('an answer is copied, and a chat is copied and exported, as Markdown', async () => {
    const { page, ask, button, item } = await openPanel(stage)
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText())
    stage.model.script('side', 'It is **fine**.')
    await ask('How is it?')
    await button('Copy').click()
    await expect.poll(clipboard).toBe('It is **fine**.')

    const transcript = '# How is it?\n\n## You\n\nHow is it?\n\n## Side assistant\n\nIt is **fine**.\n'
    await button('More').click()
    await item('Copy chat').click()
    await expect.poll(clipboard).toBe(transcript)
    await button('More').click()
    const [download] = await Promise.all([page.waitForEvent('download'), item('Export chat').click()])
    expect(download.suggestedFilename()).toMatch(/^How is it.*\.md$/)
    expect(await readFile(await download.path(), 'utf8')).toBe(transcript)
  })
})

describe('a double click is one click', () => {
  test('on a quick question, on Send, and on the cross of a queued question; on a word it selects', async () => {
    const { page, button, composer, log, region, send } = await openPanel(stage)
    await doubleClick(button('What is the agent working on?'), { gapMs: 60 })
    await button('Copy to main session').waitFor()

    const hold = gate()
    stage.model.script('side', { text: [hold, 'Whole'] })
    await composer.fill('Slowly?')
    await doubleClick(button('Send'), { gapMs: 300 })
    for (const question of ['One?', 'Two?', 'Three?']) await send(question)
    const queued = region.locator('.sa-queue li')
    await expect.poll(() => queued.count()).toBe(3)
    await doubleClick(queued.last().getByRole('button'), { gapMs: 300, slipPx: 4 })
    hold.release()
    await expect.poll(() => button('Copy to main session').count()).toBe(4)
    expect(stage.model.requests('side').map(({ aborted }) => aborted)).toEqual([false, false, false, false])

    await log.getByText('Whole').dblclick({ position: { x: 10, y: 10 } })
    expect(await page.evaluate(() => String(getSelection()).trim())).toBe('Whole')
  })

  test('on an approval, so that the next one waits to be read', async () => {
    const main = await finishedSession(stage)
    await main.setPermission('read-only')
    const { button, send, log, region } = await openPanel(stage, main)
    await button('Full tools').click()
    await button(/^Permission/).waitFor()
    const escalation = { content: '', sandbox_permissions: 'workspace-write', justification: 'Asked for.' }
    const tools = ['read.txt', 'unread.txt'].map((file_path) => ({ name: 'write', args: { file_path, ...escalation } }))
    stage.model.script('side', { tools })
    await send('Write both.')
    await doubleClick(button('Allow once'), { gapMs: 300 })
    await region.locator('.sa-approvals').getByText('unread.txt').first().waitFor()
    await button('Reject').click()
    await log.getByText('Side answer.').waitFor()
    expect(await readdir(main.cwd)).toEqual(['read.txt'])
  })

  test('on Full access, on a job, and on Explain', async () => {
    const main = await finishedSession(stage)
    await main.setPermission('read-only')
    const { button, item, send, log, region } = await openPanel(stage, main)
    await button('Full tools').click()
    await button(/^Permission/).click()
    await doubleClick(item('Full access'), { gapMs: 200 })
    await item('Confirm').press('Enter')
    await button('Permission: Full access').waitFor()

    const tools = ['sleep 601', 'sleep 602', 'sleep 603'].map((command) => ({
      name: 'bash',
      args: { command, description: 'Wait', run_in_background: true },
    }))
    stage.model.script('side', { tools })
    await send('Wait.')
    await button('Copy to main session').waitFor()
    const jobs = region.getByRole('list', { name: 'Background commands' }).getByRole('listitem')
    await doubleClick(jobs.last().getByRole('button', { name: 'Stop' }), { gapMs: 300 })

    const write = { file_path: 'a.txt', content: '', sandbox_permissions: 'workspace-write', justification: 'Asked.' }
    stage.model.script(main.id, { tools: [{ name: 'write', args: write }] })
    await main.prompt('Write.')
    await doubleClick(button('Explain'), { gapMs: 60 })
    stage.model.script(({ side, text }) => side && text.includes('Last?'), 'The last.')
    await send('Last?')
    await log.getByText('The last.').waitFor()
    expect([await button('Copy to main session').count(), await jobs.count()]).toEqual([3, 2])
  })

  test("on a tab's cross and on Erase, as is a key held or struck twice; a deliberate second click counts", async () => {
    const { page, opener, item, tabs, closerOf } = await openPanel(stage)
    // With more, DSH narrows its tabs, and no cross takes the place of another.
    for (let chat = 0; chat < 2; chat++) {
      await opener.click()
      await item('New temporary chat').click()
      await expect.poll(() => tabs.count()).toBe(chat + 2)
    }
    await tabs.nth(1).click()
    await doubleClick(closerOf(tabs.nth(1)), { gapMs: 300 })
    await opener.click()
    await expect.poll(() => item('Erase').count()).toBe(1)

    const chats = item(/Assistant \d/)
    const erase = page.locator('.sa-row').last().getByRole('menuitem').last()
    const stateAfter = async (presses: Promise<unknown>) =>
      presses.then(async () => [await chats.count(), await erase.textContent()])
    async function disarm() {
      await page.keyboard.press('Escape')
      await erase.waitFor({ state: 'detached' })
      await opener.click()
      await expect.poll(() => hasFocus(chats.first())).toBe(true)
      await erase.focus()
    }
    expect(await stateAfter(doubleClick(erase, { gapMs: 150 }))).toEqual([2, 'Confirm'])
    await disarm()
    const { keyboard } = page
    const twiceAndHeld = [keyboard.down('Enter'), keyboard.up('Enter'), keyboard.down('Enter'), keyboard.down('Enter')]
    expect(await stateAfter(Promise.all(twiceAndHeld))).toEqual([2, 'Confirm'])
    await keyboard.up('Enter')
    await disarm()
    await doubleClick(erase, { gapMs: 550, counts: [1, 1] })
    await expect.poll(() => chats.count()).toBe(1)
  })

  test('on Reset to defaults, which can be undone', async () => {
    await post(stage.dsh, 'saveSettings', { overrides: { persona: 'Be brief.' } })
    onTestFinished(async () => void (await post(stage.dsh, 'saveSettings', { overrides: {} })))
    const page = await stage.open(await finishedSession(stage))
    await openSettings(page)
    const persona = () => page.locator('[name=persona]').inputValue()
    await doubleClick(page.getByRole('button', { name: 'Reset to defaults' }), { gapMs: 200 })
    await expect.poll(persona).toBe('')
    await page.getByRole('button', { name: 'Undo reset' }).click()
    await expect.poll(persona).toBe('Be brief.')
  })
})
