import { gate } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { boxOf, hasFocus, openPanel, violations } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

const lastRequest = () => stage.model.requests('side').at(-1)
const holding = (secret: string) =>
  Object.values(stage.dsh.storedFiles()).filter((text) => text.includes(secret)).length

async function openTemporary(secret: string) {
  const panel = await openPanel(stage)
  await panel.opener.click()
  await panel.item('New temporary chat').click()
  await panel.ask(secret)
  return { ...panel, tab: panel.tabs.filter({ has: panel.page.getByRole('img', { name: 'Temporary' }) }) }
}

test('a temporary chat outlasts a reload and collapsing, and closing its tab erases it mid-answer', async () => {
  const panel = await openTemporary('first-secret')
  await panel.page.reload()
  await panel.collapse()
  await panel.opener.click()
  await panel.item(/first-secret/).click()
  const answering = gate()
  stage.model.script('side', { text: ['Half', answering] })
  await panel.send('More?')
  await answering.reached
  await panel.composer.fill('a draft of first-secret')
  expect(holding('first-secret')).toBeGreaterThan(0)

  await panel.closerOf(panel.tab).evaluate((close: HTMLElement) => {
    for (let click = 0; click < 10; click++) close.click()
  })
  await expect.poll(async () => [await panel.tab.count(), await panel.tabs.count()]).toEqual([0, 1])
  await expect.poll(() => [holding('first-secret'), lastRequest()?.aborted]).toEqual([0, true])
  expect(await panel.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('first-secret')
})

test('an erasure that the host did not get is sent again, also after a reload', async () => {
  const panel = await openTemporary('second-secret')
  await panel.page.route('**/side-assistant/erase', (route) => route.abort())
  const failed = panel.page.waitForEvent('requestfailed', (request) => request.url().endsWith('/erase'))
  await panel.closeTab(panel.tab)
  await failed
  expect([await panel.tab.count(), holding('second-secret') > 0]).toEqual([0, true])
  await panel.page.unrouteAll()
  await panel.page.reload()
  await expect.poll(() => holding('second-secret')).toBe(0)
})

test('the archive list erases a kept chat', async () => {
  const panel = await openPanel(stage)
  await panel.ask('third-secret')
  await panel.opener.click()
  for (const name of ['Delete', 'Confirm', 'Archived (1)', 'Erase', 'Confirm']) await panel.item(name).click()
  await expect.poll(() => holding('third-secret')).toBe(0)
  expect(await panel.menu.textContent()).not.toContain('Archived')
})

/** Leaves a temporary chat answering behind the first assistant's tab. */
async function answeringBehind(secret: string) {
  const panel = await openTemporary(secret)
  const rest = gate()
  stage.model.script('side', { text: ['Half', rest, ' and whole'] })
  await panel.send('More?')
  await rest.reached
  await panel.composer.fill('Typed ahead')
  await panel.tabs.first().click()
  await panel.log.getByText('Ask about this session').waitFor()
  return { ...panel, rest, undo: panel.page.getByRole('button', { name: 'Undo' }) }
}

test("a click on a temporary tab's unread dot shows the answer", async () => {
  const { page, rest, tab, log } = await answeringBehind('dot-secret')
  rest.release()
  const { x, y, width, height } = await boxOf(tab.getByLabel('Unread'))
  await page.mouse.move(x + width / 2, y + height / 2)
  await page.mouse.click(x + width / 2, y + height / 2)
  await log.getByText('Half and whole').waitFor()
  expect(await tab.count()).toBe(1)
})

test.each(['Answering', 'Unread'])(
  'closing a temporary chat marked %s can be taken back, with its draft',
  async (mark) => {
    const panel = await answeringBehind(`secret-${mark}`)
    await panel.page.clock.install()
    if (mark === 'Unread') panel.rest.release()
    await panel.tab.getByLabel(mark).waitFor()
    await panel.closeTab(panel.tab)
    await panel.undo.waitFor()
    expect(await violations(panel.page)).toEqual([])
    await panel.undo.click()
    await panel.page.clock.fastForward(60_000)
    panel.rest.release()
    await panel.log.getByText('Half and whole').waitFor()
    expect([await panel.composer.inputValue(), await hasFocus(panel.composer)]).toEqual(['Typed ahead', true])
    expect([await panel.undo.count(), holding(`secret-${mark}`) > 0]).toEqual([0, true])
  },
)

test('a closing that is not taken back erases the chat, even if the page is reloaded meanwhile', async () => {
  const panel = await answeringBehind('left-secret')
  await panel.closeTab(panel.tab)
  await panel.undo.waitFor()
  await panel.page.reload()
  await expect.poll(() => holding('left-secret')).toBe(0)
  expect(await panel.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Typed ahead|closing/)
})
