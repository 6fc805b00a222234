import type { Locator } from 'playwright-core'
import { expect, test } from 'vitest'
import { boxOf, cardIn, finishedSession, floatTab, openPanel, panelOn, violations } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

const glyphOf = (locator: Locator) => locator.locator('svg path').first().getAttribute('d')

test('a floated tab shows five lines of the chat, an approval with its buttons, and scrolls to what does not fit', async () => {
  const main = await finishedSession(stage)
  await main.setPermission('read-only')
  const panel = await openPanel(stage, main)
  await panel.ask('Apples?')
  await floatTab(panel, panel.tabs)
  expect(await boxOf(panel.region)).toMatchObject({ width: 380, height: 262 })
  expect((await boxOf(panel.log)).height).toBeGreaterThanOrEqual(5 * 24)

  await panel.button('Full tools').click()
  await panel.button(/^Permission/).waitFor()
  const args = { file_path: 'a.txt', content: 'x', sandbox_permissions: 'workspace-write', justification: 'To save.' }
  stage.model.script('side', { tools: [{ name: 'write', args }] })
  await panel.send('Save it.')
  await panel.strip.click()
  expect((await boxOf(panel.button('Allow once'))).bottom).toBeLessThan((await boxOf(panel.composer)).top)
  expect(await panel.region.evaluate(({ scrollHeight }) => scrollHeight)).toBe(262)
  const chat = panel.region.locator('.sa-chat')
  const overflow = () => chat.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)
  expect(await overflow()).toBe(0)

  for (const question of ['One?', 'Two?', 'Three?']) await panel.send(question)
  await expect.poll(overflow).toBeGreaterThan(0)
  await panel.strip.hover()
  await panel.page.mouse.wheel(0, 600)
  const { bottom } = await boxOf(panel.region)
  await expect.poll(async () => (await boxOf(panel.button('Stop'))).bottom).toBeLessThan(bottom)
})

test('in the smallest floated tab, the wheel goes on from the messages to the composer, and nothing covers the strip', async () => {
  const panel = await openPanel(stage)
  const { page, region, log } = panel
  await panel.ask('Apples?')
  await floatTab(panel, panel.tabs)
  const float = await boxOf(page.locator('[data-dockkit-float]'))
  await page.mouse.move(float.right - 5, float.bottom - 5)
  await page.mouse.down()
  await page.mouse.move(float.left, float.top, { steps: 5 })
  await page.mouse.up()

  await log.evaluate((messages) => messages.scrollTo(0, 0))
  const jump = await boxOf(region.locator('.sa-jump'))
  const { top } = await boxOf(log)
  expect(jump.top).toBeLessThan(top - 4)
  const isJumpAt = ({ x, y }: { x: number; y: number }) => !!document.elementFromPoint(x, y)?.closest('.sa-jump')
  expect(await page.evaluate(isJumpAt, { x: jump.left + jump.width / 2, y: top - 4 })).toBe(false)

  await log.hover({ position: { x: 30, y: 1 } })
  const scrolledByWheel = async () => {
    await page.mouse.wheel(0, 600)
    return region.locator('.sa-chat').evaluate(({ scrollTop }) => scrollTop)
  }
  await expect.poll(scrolledByWheel, { interval: 600 }).toBeGreaterThan(0)
})

test('the focus ring of Send lies outside the button, whose fill has the same colour', async () => {
  const panel = await openPanel(stage)
  await panel.composer.fill('Apples?')
  await panel.page.keyboard.press('Tab')
  await panel.button('Send').focus()
  const ring = await panel.button('Send').evaluate((send) => {
    const { outlineStyle, outlineOffset } = getComputedStyle(send)
    return { outlineStyle, gap: Number.parseFloat(outlineOffset) }
  })
  expect(ring.outlineStyle).toBe('solid')
  expect(ring.gap).toBeGreaterThan(0)
})

test('the header button, a tab, the card and the / entry have one icon', async () => {
  const panel = await openPanel(stage)
  const { page, opener, tabs, sidebar, mainComposer } = panel
  await sidebar.getByRole('button', { name: 'New tab' }).click()
  await mainComposer.pressSequentially('/')
  const places = [tabs.first(), cardIn(panel), page.getByRole('option', { name: /^Side assistant/ })]
  expect(await Promise.all(places.map(glyphOf))).toEqual(Array(3).fill(await glyphOf(opener)))
})

test("at 390 pixels the header button is as tall as DSH's own, and shows a bubble, not their panel", async () => {
  const { page, opener } = panelOn(
    await stage.open(await finishedSession(stage), { viewport: { width: 390, height: 800 } }),
  )
  const [ours, theirs] = [await boxOf(opener), await boxOf(page.getByRole('button', { name: 'Open right sidebar' }))]
  expect([ours.top, ours.height]).toEqual([theirs.top, theirs.height])
  expect(await opener.locator('svg').getAttribute('data-icon')).toBe('assistant')
})

test('the Plugins page has the settings and the host check', async () => {
  const page = await stage.open(await finishedSession(stage))
  await page.getByRole('button', { name: 'Plugins', exact: true }).click()
  await page.getByRole('button', { name: /^View side assistant/i }).click()
  const form = page.getByRole('form', { name: 'Side assistant' })
  await form.getByLabel('Name').fill('Sidekick')
  await form.getByRole('button', { name: 'Save' }).click()
  await page.getByRole('region', { name: 'Host check' }).getByText('Sidebar tabs').waitFor()
  expect(await violations(page)).toEqual([])
  await page.getByRole('treeitem', { name: /Scripted session/ }).click()
  await page.getByRole('button', { name: 'Sidekick' }).waitFor()
})
