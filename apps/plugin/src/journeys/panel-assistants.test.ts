import { gate } from '@side-assistant/harness'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { openPanel, type Panel, panelOn, secondTab } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

async function openTwo() {
  const panel = await openPanel(stage)
  await panel.ask('Apples?')
  await panel.button('New assistant').click()
  await panel.ask('Pears?')
  return panel
}

const itemsOf = ({ menu }: Panel) => menu.getByRole('menuitem').filter({ hasNotText: 'Delete' }).allTextContents()

test('the menu lists assistants in order, and closing it creates nothing', async () => {
  const panel = await openTwo()
  const { page, opener, menu, tabs, item, log } = panel
  for (const close of [() => page.keyboard.press('Escape'), () => page.mouse.click(600, 400), () => opener.click()]) {
    await opener.click()
    await expect
      .poll(() => itemsOf(panel))
      .toEqual(['1 Apples?', '2 Pears?', 'Search chats', 'New temporary chat', 'New assistant'])
    await close()
    await menu.waitFor({ state: 'hidden' })
  }
  expect(await tabs.count()).toBe(2)
  await opener.click()
  await item(/Apples/).click()
  await log.getByText('Apples?').waitFor()
})

test('a tab and the header button show a spinner, then an unread mark until the answer is seen', async () => {
  const { send, button, tabs, opener, log, page } = await openPanel(stage)
  const hold = gate()
  stage.model.script('side', { text: ['Late', hold] })
  await send('Slow one')
  await button('New assistant').click()
  const marks = (name: string) => {
    const described = opener.and(page.locator(`[aria-description*=${name}]`))
    const onButton = described.locator(`[data-state=${name.toLowerCase()}]:visible`)
    return Promise.all([tabs.first().getByLabel(name).count(), onButton.count()])
  }
  await expect.poll(() => marks('Answering')).toEqual([1, 1])
  hold.release()
  await expect.poll(() => marks('Unread')).toEqual([1, 1])
  await tabs.first().click()
  await log.getByText('Late').waitFor()
  await expect.poll(() => marks('Unread')).toEqual([0, 0])
})

test('renames with Enter, and keeps the title on Esc', async () => {
  const { ask, button, item, tabs, page } = await openPanel(stage)
  await ask('Apples?')
  for (const [title, key] of [
    ['Fruit', 'Enter'],
    ['Mistake', 'Escape'],
  ] as const) {
    await button('More').click()
    await item('Rename').click()
    await page.getByRole('textbox', { name: 'Title' }).fill(title)
    await page.keyboard.press(key)
    await expect.poll(() => tabs.textContent()).toBe('Fruit')
  }
  await page.reload()
  await expect.poll(() => tabs.textContent()).toBe('Fruit')
})

test('Delete takes two presses, closes the tab, renumbers the rest and can be undone', async () => {
  const panel = await openTwo()
  const { opener, item, tabs, log } = panel
  await opener.click()
  await item('Delete').first().click()
  expect(await tabs.count()).toBe(2)
  await item('Confirm').click()
  await expect
    .poll(() => itemsOf(panel))
    .toEqual(['1 Pears?', 'Archived (1)', 'Search chats', 'New temporary chat', 'New assistant'])
  expect(await tabs.allTextContents()).toEqual(['Pears?'])
  await item('Archived').click()
  await item('Restore').click()
  await log.getByText('Apples?').waitFor()
})

test('a second press closes the menu and creates nothing, even after the only assistant was deleted', async () => {
  const { ask, opener, item, region, menu } = await openPanel(stage)
  await ask('Apples?')
  await opener.click()
  await item('Delete').click()
  await item('Confirm').click()
  await region.waitFor({ state: 'hidden' })
  await opener.click()
  await menu.waitFor({ state: 'hidden' })
  expect(await region.count()).toBe(0)
})

test('a press before the host has named its assistants waits for them, and opens their menu', async () => {
  const { page, ask, collapse, opener, item, region } = await openPanel(stage)
  await ask('Apples?')
  await collapse()
  const { promise: pressed, resolve } = Promise.withResolvers<void>()
  await page.route('**/side-assistant/watch', (route) => pressed.then(() => route.continue()))
  await page.reload()
  await opener.click()
  resolve()
  await item(/Apples/).waitFor()
  expect(await region.count()).toBe(0)
})

test('another device sees the same assistants live', async () => {
  const here = await openPanel(stage)
  await here.ask('Shared?')
  const there = panelOn(await stage.open(here.main))
  await there.opener.click()
  await there.log
    .getByText('Shared?')
    .or(there.item(/Shared/))
    .click()
  await here.send('And live?')
  await expect.poll(() => there.log.textContent()).toContain('And live?')
})

function countStreams(page: Page): () => number {
  const open = new Map<object, Page>()
  const context = page.context()
  context.on('request', (request) => {
    if (request.url().endsWith('side-assistant/events')) open.set(request, request.frame().page())
  })
  context.on('requestfailed', (request) => open.delete(request))
  context.on('requestfinished', (request) => open.delete(request))
  return () => [...open.values()].filter((owner) => !owner.isClosed()).length
}

test.each([
  ['with', ''],
  ['without', 'delete Navigator.prototype.locks'],
])('%s Web Locks, three browser tabs share one stream, which outlives the tab that held it', async (_, script) => {
  const first = await openPanel(stage)
  await first.page.context().addInitScript({ content: `${script};` })
  const streams = countStreams(first.page)
  await first.page.reload()
  await first.ask('Seen by all')
  const [second, third] = [await secondTab(first.page), await secondTab(first.page)]
  for (const tab of [second, third]) await tab.log.getByText('Seen by all').waitFor()
  await expect.poll(streams).toBe(1)

  await first.page.close({ runBeforeUnload: true })
  await second.ask('After the first closed')
  await third.log.getByText('After the first closed').waitFor()
  await third.page.close({ runBeforeUnload: true })
  await second.ask('After the last closed')
  await expect.poll(streams).toBe(1)
})

test('a restored tab whose chat is unknown says so and offers a new one', async () => {
  const { page, region, button, composer, tabs } = await openPanel(stage)
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes('/local/')) localStorage.removeItem(key)
  })
  await page.reload()
  await region.getByText('This chat is not known here').waitFor()
  await button('Start a new chat').click()
  await composer.waitFor()
  expect(await tabs.allTextContents()).toEqual(['Assistant 1'])
})
