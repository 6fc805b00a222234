import { gate, sideChat } from '@side-assistant/harness'
import { describe, expect, test } from 'vitest'
import { boxOf, distanceToEnd, finishedSession, hasFocus, openPanel, openSettings, panelOn } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

describe('answers', () => {
  test('are safe Markdown, with folded reasoning and tool rows and their facts beneath', async () => {
    const { page, ask, log } = await openPanel(stage, await finishedSession(stage, { 'a.txt': 'file body' }))
    const requested: string[] = []
    page.on('request', (request) => requested.push(request.url()))
    const text = [
      '| A |\n|---|\n| 1 |',
      '- [x] done',
      '```ts\nconst a = "b"\n```',
      '这是**“重点”**内容 $a_1 * b_2 * c$',
      `<b>raw</b> [bad](javascript:alert(1)) ![pic](${stage.dsh.url}/pixel.png)`,
    ].join('\n\n')
    stage.model.script('side', { reasoning: 'Hmm', tools: [{ name: 'read', args: { file_path: 'a.txt' } }] }, text)
    await ask('Show me')
    expect(await log.locator('.katex annotation').textContent()).toBe('a_1 * b_2 * c')
    const counts = ['table', 'input:checked', 'pre span', 'strong'].map((part) => log.locator(part).count())
    expect(await Promise.all(counts)).not.toContain(0)
    expect(await log.textContent()).toContain('<b>raw</b>')
    expect(await log.locator('img, a[href^=javascript]').count()).toBe(0)
    expect(requested.filter((url) => url.includes('pixel'))).toEqual([])
    expect(await log.textContent()).toMatch(/\d\d:\d\d · [\d,]+ tokens, \d+% cached · as of step 1/)

    expect(await log.locator('summary').allTextContents()).toEqual(['Reasoning Hmm', 'read a.txt'])
    expect(await log.textContent()).not.toContain('file body')
    await log.locator('summary').last().click()
    await log.getByText('file body').waitFor()
  })

  test('are followed as they grow until the reader scrolls up, who can then jump to the end', async () => {
    const { page, send, log, button, composer } = await openPanel(stage)
    const hold = gate()
    const lines = (last: string) => `${'A line.\n\n'.repeat(50)}${last}\n\n`
    stage.model.script('side', { text: [lines('Middle'), hold, lines('End')], chunkSize: 100 })
    await send('Go on')
    await log.getByText('Middle').waitFor()
    await expect.poll(() => distanceToEnd(log)).toBe(0)
    await log.hover()
    await page.mouse.wheel(0, -400)
    await button('Jump to the end').waitFor()
    hold.release()
    await button('Copy').waitFor()
    expect(await distanceToEnd(log)).toBeGreaterThan(1500)
    await button('Jump to the end').click()
    await expect.poll(() => distanceToEnd(log)).toBe(0)
    expect(await hasFocus(composer)).toBe(true)
  })

  test('of older turns load on demand, without moving what is being read', async () => {
    const main = await finishedSession(stage)
    const chat = sideChat(stage.dsh, main)
    for (let turn = 1; turn <= 25; turn += 1) await chat.send(`Question ${turn}.`)
    await chat.idle()
    const { page, log, button } = panelOn(await stage.open(main))
    await page.keyboard.press('Control+Alt+S')
    const questions = log.getByText(/^Question/)
    await expect.poll(() => questions.count()).toBe(20)
    await button('Load older turns').scrollIntoViewIfNeeded()
    const { top } = await boxOf(log.getByText('Question 6.'))
    await button('Load older turns').click()
    await expect.poll(() => questions.count()).toBe(25)
    await expect.poll(async () => Math.abs((await boxOf(log.getByText('Question 6.'))).top - top)).toBeLessThan(2)
    expect(await button('Load older turns').count()).toBe(0)
  })
})

describe('choices', () => {
  test("the model starts as the main session's, is remembered, and never changes the main session's", async () => {
    const { ask, button, choice, main } = await openPanel(stage)
    const picker = button(/^Model: /)
    await expect.poll(() => picker.textContent()).toBe('DeepSeek-V4.1-Flash Off')
    await ask('First')
    for (const name of ['DeepSeek-V4-Pro', 'Max']) {
      await picker.click()
      await choice(name).click()
      await expect.poll(() => picker.textContent()).toContain(name)
    }
    await ask('Second')
    await button('New assistant').click()
    await ask('Third')
    const used = stage.model.requests('side').map(({ body }) => body.model)
    expect(used).toEqual(['deepseek-flash', 'deepseek-v4-pro', 'deepseek-v4-pro'])
    expect(await picker.textContent()).toBe('DeepSeek-V4-Pro Max')

    await main.run('Again')
    await finishedSession(stage)
    expect(new Set(stage.model.requests('main').map(({ body }) => body.model))).toEqual(new Set(['deepseek-flash']))
  })

  test('the history mode is chosen per assistant', async () => {
    const main = await finishedSession(stage)
    for (let turn = 0; turn < 10; turn += 1) await main.run('Carry on')
    const { ask, button, choice } = await openPanel(stage, main)
    await button('More').click()
    await choice('None').click()
    await ask('Hello')
    await button('New assistant').click()
    await ask('Hello')
    expect(stage.model.requests('side').map(({ text }) => text.includes('Tidy the project'))).toEqual([false, true])
  })

  test('the settings page names a bad field, and what it saves holds with no restart', async () => {
    const { page } = panelOn(await stage.open(await finishedSession(stage)))
    const form = page.getByRole('form', { name: 'Side assistant' })
    await openSettings(page)
    await form.getByLabel('Verbatim budget').fill('5')
    await form.getByLabel('Reasoning effort').fill('hihg')
    await form.getByRole('button', { name: 'Save' }).click()
    await form.getByText(/“Verbatim budget” must be a whole number.*“Reasoning effort” must be one of/).waitFor()
    await form.getByLabel('Reasoning effort').fill('Off')
    await form.getByLabel('Denied tools').fill('G*，recall_range')
    await form.getByLabel('Verbatim budget').fill('5000')
    await form.getByLabel('Name').fill('Sidekick')
    await form.getByLabel('Opening question').fill('Brief me')
    await form.getByRole('button', { name: 'Save' }).click()
    await form.getByText('Saved').waitFor()
    await page.keyboard.press('Escape')

    await page.getByRole('button', { name: 'Sidekick' }).click()
    await page.getByRole('complementary', { name: 'Sidekick' }).getByText('Side answer.').waitFor()
    const [request] = stage.model.requests('side')
    expect(request?.text).toContain('Brief me')
    expect([request?.body.thinking, request?.tools.sort()]).toEqual([
      { type: 'disabled' },
      ['read', 'read_image', 'recall_search', 'recall_step', 'skill'],
    ])
    await openSettings(page)
    await form.getByRole('button', { name: 'Reset to defaults' }).click()
    await expect.poll(() => form.getByLabel('Name').inputValue()).toBe('')
  })
})
