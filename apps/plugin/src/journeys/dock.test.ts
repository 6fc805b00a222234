import { gate } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { boxOf, finishedSession, hasFocus, openDock, violations } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage({}, {})

test('the dock is resized by pointer and keyboard, and never covers the main composer', async () => {
  const { page, region, mainComposer } = await openDock(stage, undefined, { viewport: { width: 1280, height: 800 } })
  const width = async () => (await boxOf(region)).width
  await page.mouse.move(880, 400)
  await page.mouse.down()
  await page.mouse.move(780, 400)
  await page.mouse.up()
  await expect.poll(width).toBe(500)
  await region.getByRole('separator').press('End')
  await expect.poll(width).toBe(832)
  await expect.poll(async () => (await boxOf(mainComposer)).right).toBeLessThan(1280 - 832)
})

test('tabs, width and drafts come back after a reload and belong to their session, as does a late reply', async () => {
  const [a, b] = [await finishedSession(stage), await finishedSession(stage)]
  await stage.dsh.rpc('session.rename', { sessionId: a.id, title: 'Session A' })
  await stage.dsh.rpc('session.rename', { sessionId: b.id, title: 'Session B' })
  const { page, send, composer, region, opener, tabs, log } = await openDock(stage, a, {
    viewport: { width: 1700, height: 1400 },
  })
  const hold = gate()
  stage.model.script('side', { text: [hold, 'Meant for A'] })
  await send('Asked in A')
  await composer.fill('Draft of A')
  await region.getByRole('separator').press('ArrowLeft')
  await hold.reached

  await page
    .getByRole('treeitem', { name: /^project/ })
    .first()
    .click()
  await page.getByRole('treeitem', { name: /Session B/ }).click()
  await region.waitFor({ state: 'hidden' })
  await opener.click()
  await composer.waitFor()
  hold.release()
  expect([await composer.inputValue(), (await boxOf(region)).width]).toEqual(['', 400])
  expect(await tabs.allTextContents()).toEqual(['Assistant 1'])

  await page.getByRole('treeitem', { name: /Session A/ }).click()
  await page.reload()
  await log.getByText('Meant for A').waitFor()
  expect([await composer.inputValue(), (await boxOf(region)).width]).toEqual(['Draft of A', 424])
  expect(await tabs.allTextContents()).toEqual(['Asked in A'])
})

test('its tabs are worked by keyboard alone, and axe finds nothing', async () => {
  const { page, button, tabs } = await openDock(stage)
  await button('New assistant').click()
  expect(await violations(page)).toEqual([])
  await tabs.last().press('ArrowLeft')
  expect([await hasFocus(tabs.first()), await tabs.first().getAttribute('aria-selected')]).toEqual([true, 'true'])
  await page.keyboard.press('Delete')
  await expect.poll(() => tabs.allTextContents()).toEqual(['Assistant 2'])
})

test('on a 390 pixel screen it takes the full width, and gives way to the main composer', async () => {
  const panel = await openDock(stage, undefined, { viewport: { width: 390, height: 800 } })
  const { page, region, button, mainComposer } = panel
  expect(await boxOf(region)).toMatchObject({ left: 0, width: 390 })
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
  await button('Close').click()
  await mainComposer.click()
  await page.keyboard.press('Control+Alt+S')
  await panel.ask('Well?')
  await button('Copy to main session').click()
  await region.waitFor({ state: 'hidden' })
  expect([await panel.mainDraft(), await hasFocus(mainComposer)]).toEqual(['Side answer.', true])
})
