import { readFile } from 'node:fs/promises'
import { gate } from '@side-assistant/harness'
import { describe, expect, test } from 'vitest'
import { finishedSession, hasFocus, openPanel, panelOn, selectWords } from './panel-page.ts'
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

  test('Ctrl+Alt+S goes to the latest assistant and back to the main composer', async () => {
    const { page, mainComposer, composer, tabs } = panelOn(await stage.open(await finishedSession(stage)))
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
