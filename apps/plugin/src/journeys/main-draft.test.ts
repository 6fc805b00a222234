import { gate } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { finishedSession, hasFocus, openPanel, type Panel } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

/** An editor hears of a moved caret only in a later task, and misses a move that comes together with one of its own. */
async function moveCaret({ page }: Panel, ...keys: string[]) {
  const settle = () => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
  await settle()
  for (const key of keys) await page.keyboard.press(key)
  await settle()
}

test.each([
  ['Copy to main session', 'Shift+ArrowLeft'],
  ['Copy to main session', 'ArrowLeft'],
  ['Draft a correction', 'Shift+ArrowLeft'],
  ['Draft a correction', 'ArrowLeft'],
])('%s adds at the end of the main draft, after %s there', async (name, key) => {
  const panel = await openPanel(stage)
  await panel.ask('What next?')
  await panel.mainComposer.pressSequentially('Keep these words')
  await moveCaret(panel, key, key)
  await panel.composer.click()
  await panel.button(name).click()
  await expect.poll(panel.mainDraft).toBe('Keep these words\n\nSide answer.')
})

test('a copy keeps the mentions of the main draft, and what is typed next follows it', async () => {
  const panel = await openPanel(stage, await finishedSession(stage, { 'parser.ts': '' }))
  const { page, mainComposer } = panel
  await panel.ask('What next?')
  await mainComposer.pressSequentially('See @pars')
  await page.getByRole('option', { name: /parser\.ts/ }).click()
  await page.keyboard.type('now')
  const chips = () => page.locator('[data-composer-chip]').count()
  const before = await chips()
  await moveCaret(panel, 'Home')
  await panel.button('Copy to main session').click()
  await expect.poll(() => hasFocus(mainComposer)).toBe(true)
  await page.keyboard.type(' Go.')
  expect(await chips()).toBe(before)
  const sent = stage.model.next('main')
  await page.keyboard.press('Enter')
  expect((await sent).text).toContain('See @parser.ts now\n\nSide answer. Go.')
})

test('the shortcut comes back to the caret, in either composer', async () => {
  const panel = await openPanel(stage)
  const { page, composer, mainComposer } = panel
  async function switchTo(target: typeof composer, typed: string) {
    await page.keyboard.press('Control+Alt+S')
    await expect.poll(() => hasFocus(target)).toBe(true)
    await page.keyboard.type(typed)
  }
  await page.keyboard.type('ac')
  await moveCaret(panel, 'ArrowLeft')
  await switchTo(mainComposer, '13')
  await moveCaret(panel, 'ArrowLeft')
  await switchTo(composer, 'b')
  await switchTo(mainComposer, '2')
  expect([await composer.inputValue(), await panel.mainDraft()]).toEqual(['abc', '123'])
})

test('while an approval hides the main composer, the panel says that the copy was made, and Enter allows nothing', async () => {
  const main = await finishedSession(stage)
  await main.setPermission('read-only')
  const panel = await openPanel(stage, main)
  await panel.ask('What next?')
  const args = { file_path: 'a.txt', content: 'x', sandbox_permissions: 'workspace-write', justification: 'To save.' }
  stage.model.script(main.id, { tools: [{ name: 'write', args }] })
  await main.prompt('Save it.')
  await panel.mainComposer.waitFor({ state: 'hidden' })
  await panel.composer.click()
  await panel.button('Copy to main session').click()
  await panel.region.getByText('Added to your main draft, which shows again').waitFor()
  await panel.page.keyboard.press('Control+Alt+S')
  expect(await hasFocus(panel.composer)).toBe(true)
  await panel.page.keyboard.press('Enter')
  await panel.page.getByRole('button', { name: /^Reject/ }).click()
  await panel.mainComposer.waitFor()
  expect(await panel.mainDraft()).toBe('Side answer.')
})

test('a question of the main agent does not take the rest of a side question', async () => {
  const panel = await openPanel(stage)
  const { page, main } = panel
  const asking = gate()
  const questions = [{ id: 'q', question: 'Which colour?' }]
  stage.model.script(main.id, { text: [asking], tools: [{ name: 'ask_user_question', args: { questions } }] })
  await main.prompt('Ask me')
  await asking.reached
  await page.keyboard.type('Why is it')
  asking.release()
  const answer = page.locator('[data-composer-seat]').getByRole('textbox')
  await page.locator('[data-composer-seat]').getByText('Which colour?').waitFor()
  await page.keyboard.type(' asking?')
  expect(await panel.composer.inputValue()).toBe('Why is it asking?')
  await answer.click()
  await page.keyboard.type('Blue')
  expect(await answer.inputValue()).toBe('Blue')
})

test.each<[string, string[]]>([
  ['before its first letter', []],
  ['after a key with Ctrl', ['a', 'Control+ArrowRight']],
])('a question of the main agent does not take a side question %s', async (_, keys) => {
  const { page, main, composer } = await openPanel(stage)
  for (const key of keys) await page.keyboard.press(key)
  const questions = [{ id: 'q', question: 'Which colour?' }]
  stage.model.script(main.id, { tools: [{ name: 'ask_user_question', args: { questions } }] })
  await main.prompt('Ask me')
  const answer = page.locator('[data-composer-seat]').getByRole('textbox')
  await page.locator('[data-composer-seat]').getByText('Which colour?').waitFor()
  expect(await hasFocus(composer)).toBe(true)
  // As a screen reader does.
  await answer.focus()
  expect(await hasFocus(answer)).toBe(true)
})
