import { gate } from '@side-assistant/harness'
import { describe, expect, test } from 'vitest'
import { boxOf, distanceToEnd, finishedSession, hasFocus, openPanel, panelOn } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

describe('the panel', () => {
  test('opens with a focused composer by the next frame, while no request is answered', async () => {
    const { page, opener, button, tabs, composer } = await openPanel(stage)
    await page.route('**/api/side-assistant/*', () => {})
    const focused = await button('New assistant').evaluate(async (element: HTMLElement) => {
      element.focus()
      element.click()
      await new Promise(requestAnimationFrame)
      return document.activeElement?.ariaLabel
    })
    expect(focused).toBe('Ask the side assistant')
    expect(await tabs.allTextContents()).toEqual(['Assistant 1', 'Assistant 2'])
    expect([await opener.isVisible(), await hasFocus(composer)]).toEqual([true, true])
    expect(stage.model.requests('side')).toEqual([])
  })

  test('streams an answer, and Stop keeps its text, marks it and offers Retry', async () => {
    const { send, log, button, composer } = await openPanel(stage)
    stage.model.script('side', { text: ['It is **tidying** now', gate(), ' and more'] })
    await send('What is it doing?')
    await log.locator('strong', { hasText: 'tidying' }).waitFor()
    await button('Stop').click()
    await log.getByText('Stopped').waitFor()
    expect(await log.textContent()).toContain('It is tidying now')
    expect(await hasFocus(composer)).toBe(true)
    await button('Retry').click()
    await log.getByText('Side answer.').waitFor()
  })

  test('queues questions asked during an answer, and one can be removed', async () => {
    const { send, log, region } = await openPanel(stage)
    const hold = gate()
    stage.model.script('side', { text: ['One', hold] }, 'The last answer')
    for (const question of ['First', 'Unwanted', 'Third']) await send(question)
    const queued = region.getByRole('list', { name: 'Queued questions' }).getByRole('listitem')
    await expect.poll(() => queued.allTextContents()).toEqual(['Unwanted', 'Third'])
    await queued.first().getByRole('button', { name: 'Remove' }).click()
    await expect.poll(() => queued.allTextContents()).toEqual(['Third'])
    hold.release()
    await log.getByText('The last answer').waitFor()
    expect(await log.textContent()).not.toContain('Unwanted')
    expect(stage.model.requests('side')).toHaveLength(2)
  })

  test('has a composer that grows from 24 to 336 pixels, and Shift+Enter breaks the line', async () => {
    const { composer } = await openPanel(stage)
    const height = async () => (await boxOf(composer)).height
    expect(await height()).toBe(24)
    await composer.press('a')
    await composer.press('Shift+Enter')
    expect(await composer.inputValue()).toBe('a\n')
    await expect.poll(height).toBe(48)
    await composer.fill('line\n'.repeat(40))
    await expect.poll(height).toBe(336)
    expect(await composer.evaluate(({ scrollHeight }) => scrollHeight)).toBeGreaterThan(336)
  })

  test('shows a question that could not be sent with its cause, and asks it once after a reload', async () => {
    const { page, send, log } = await openPanel(stage)
    await page.route('**/side-assistant/ask', (route) => route.abort())
    await send('Do not lose me')
    await log.getByText('Not sent').waitFor()
    await page.unrouteAll()
    await page.reload()
    await log.getByText('Side answer.').waitFor()
    expect(await log.getByText('Do not lose me').count()).toBe(1)
    expect(stage.model.requests('side')).toHaveLength(1)
  })

  test('says so while the host is away, and carries on when it is back', async () => {
    const { region, ask, log } = await openPanel(stage)
    await ask('Before')
    await stage.dsh.stop()
    await region.getByText('Cannot reach DSH').waitFor()
    await stage.dsh.restart()
    await region.getByText('Cannot reach DSH').waitFor({ state: 'hidden' })
    await ask('After')
    expect(await log.getByText('Side answer.').count()).toBe(2)
  })
})

describe('the strip', () => {
  test('opened mid-step shows that step from its start, with calls, failures and earlier thoughts', async () => {
    const main = await stage.dsh.createSession({ files: { 'a.txt': 'hello' } })
    const hold = gate()
    const tools = ['a.txt', 'gone.txt'].map((file_path) => ({ name: 'read', args: { file_path } }))
    stage.model.script(
      main.id,
      { reasoning: 'An early thought', tools },
      { reasoning: ['A live thought', hold], text: 'Ok' },
    )
    await main.prompt('Read them')
    await hold.reached
    const { strip, region, button } = await openPanel(stage, main)
    await strip.getByText('A live thought').waitFor()
    expect(await strip.getAttribute('aria-label')).toMatch(/^Main agent progress: .*: Running$/)
    expect(await region.getByText('An early thought').count()).toBe(0)

    await strip.click()
    const rows = region.getByRole('region', { name: 'Main agent progress' }).getByRole('listitem')
    const colourOf = (text: string) => rows.getByText(text).evaluate((element) => getComputedStyle(element).color)
    await expect.poll(() => rows.count()).toBe(4)
    const grey = await colourOf('An early thought')
    expect(await colourOf('A live thought')).not.toBe(grey)
    expect(await colourOf('not found')).not.toBe(grey)
    expect(await rows.nth(2).getByRole('img', { name: 'Failed' }).count()).toBe(1)

    hold.release()
    await expect.poll(() => strip.getAttribute('aria-label')).toBe('Main agent progress: Idle')
    expect(await colourOf('A live thought')).toBe(grey)
    await button('New assistant').click()
    expect(await strip.getAttribute('aria-expanded')).toBe('true')
  })

  test('follows a growing thought, cut from the front, until the reader scrolls up', async () => {
    const main = await finishedSession(stage)
    const [first, second] = [gate(), gate()]
    const reasoning = [`START ${'word '.repeat(1000)}ONE`, first, `${' more'.repeat(100)} TWO`, second]
    stage.model.script(main.id, { reasoning, text: 'Ok', chunkSize: 500 })
    const { strip, region, page } = await openPanel(stage, main)
    await strip.click()
    await main.prompt('Think')
    const body = region.getByRole('region', { name: 'Main agent progress' })
    await body.getByText(/ONE$/).waitFor()
    expect(await body.textContent()).not.toContain('START')
    await expect.poll(() => distanceToEnd(body)).toBe(0)
    await body.hover()
    await page.mouse.wheel(0, -5000)
    await expect.poll(() => body.evaluate(({ scrollTop }) => scrollTop)).toBe(0)
    first.release()
    await body.getByText(/TWO$/).waitFor()
    expect(await body.evaluate(({ scrollTop }) => scrollTop)).toBe(0)
    second.release()
  })

  test('says when the main agent waits for the user', async () => {
    const main = await stage.dsh.createSession()
    const questions = [{ id: 'q', question: 'Which one?' }]
    stage.model.script(main.id, { tools: [{ name: 'ask_user_question', args: { questions } }] })
    const { opener, strip } = panelOn(await stage.open(main))
    await main.prompt('Ask me')
    await opener.click()
    await expect.poll(() => strip.textContent()).toContain('Waiting for you')
  })
})
