import { gate, imageModel } from '@side-assistant/harness'
import type { Locator } from 'playwright-core'
import { expect, test } from 'vitest'
import { boxOf, distanceToEnd, openPanel, openSettings, secondTab } from './panel-page.ts'
import { uniquePng } from './png.ts'
import { onRc8, useStage } from './stage.ts'

const stage = useStage({ images: true })

const LONG = Array.from({ length: 60 }, (_, index) => `Paragraph ${index}.`).join('\n\n')
const select = (tab: Locator) => tab.click({ position: { x: 20, y: 10 } })

test('images are made to fit when attached, and a damaged one is refused then', async () => {
  const panel = await openPanel(stage)
  await panel.button(/^Model/).click()
  await panel.choice(imageModel.name).click()
  const [wide, noisy] = await panel.page.evaluate(() =>
    [
      [8640, 540],
      [1200, 1200],
    ].map(([width = 0, height = 0]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height })
      const noise = new ImageData(1200, 1200)
      noise.data.set(noise.data.map((_, index) => (index % 4 === 3 ? 255 : Math.random() * 256)))
      canvas.getContext('2d')?.putImageData(noise, 0, width === height ? 0 : height - 1)
      return canvas.toDataURL().split(',')[1] ?? ''
    }),
  )
  await panel.region.locator('[type=file]').setInputFiles([
    { name: 'wide.png', mimeType: 'image/png', buffer: Buffer.from(wide ?? '', 'base64') },
    { name: 'noisy.png', mimeType: 'image/png', buffer: Buffer.from(noisy ?? '', 'base64') },
    { name: 'misnamed.jpg', mimeType: 'image/jpeg', buffer: uniquePng() },
    { name: 'cut.png', mimeType: 'image/png', buffer: uniquePng().subarray(0, 40) },
  ])
  await panel.region
    .getByRole('alert')
    .getByText(/^cut.png cannot be read as an image/)
    .waitFor()
  const preview = panel.region.getByRole('img', { name: 'wide.png' })
  await expect.poll(() => preview.evaluate((it: HTMLImageElement) => it.naturalWidth)).toBe(onRc8 ? 2000 : 8192)
  await panel.ask('What are these?')
  expect(stage.model.requests('side')[0]?.images).toHaveLength(3)
})

test('an unseen answer opens at its start, a tab keeps its place, and three names can be read', async () => {
  const panel = await openPanel(stage)
  const { log, tabs } = panel
  const hold = gate()
  stage.model.script('side', LONG.replaceAll('Paragraph', 'Earlier'), { text: [hold, LONG] })
  await panel.ask('First')
  await panel.send('Second')
  await hold.reached
  for (const name of ['Assistant 2', 'Assistant 3']) {
    await panel.button('New assistant').click()
    await tabs.getByText(name).waitFor()
  }
  const cut = (names: Element[]) => names.filter((name) => name.scrollWidth > name.clientWidth).length
  expect(await tabs.locator('.sa-clip').evaluateAll(cut)).toBe(0)
  hold.release()
  await tabs.first().locator('[data-state=unread]').waitFor()
  await select(tabs.first())
  const depthOf = async (words: string) => Math.round((await boxOf(log.getByText(words))).top - (await boxOf(log)).top)
  await expect.poll(async () => Math.abs(await depthOf('Paragraph 0.'))).toBeLessThan(120)

  await log.getByText('Earlier 30.').evaluate((line) => line.scrollIntoView())
  const left = await depthOf('Earlier 30.')
  const leaveAndReturn = async () => {
    await select(tabs.nth(1))
    await log.getByText('Ask about this session').waitFor()
    await select(tabs.first())
    await log.getByText('Paragraph 59.').waitFor()
  }
  await leaveAndReturn()
  await expect.poll(async () => Math.abs((await depthOf('Earlier 30.')) - left)).toBeLessThan(2)
  await panel.button('Jump to the end').click()
  await leaveAndReturn()
  await expect.poll(() => distanceToEnd(log)).toBeLessThan(2)

  const setVisibility = (value: string) =>
    panel.page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, value)
  const later = gate()
  stage.model.script('side', { text: [later, LONG.replaceAll('Paragraph', 'Later')] })
  await panel.send('Third')
  await later.reached
  await setVisibility('hidden')
  later.release()
  await tabs.first().locator('[data-state=unread]').waitFor()
  await setVisibility('visible')
  await expect.poll(async () => Math.abs(await depthOf('Later 0.'))).toBeLessThan(120)
})

test('/side goes to the chat of its own browser tab, after a reload too', async () => {
  const first = await openPanel(stage)
  await first.ask('Mine')
  const second = await secondTab(first.page)
  await second.button('New assistant').click()
  await second.log.getByText('Ask about this session').waitFor()
  await second.ask('Theirs')
  await first.page.bringToFront()
  await first.page.reload()
  await first.log.getByText('Mine').waitFor()
  await first.mainComposer.fill('/side Again')
  await first.mainComposer.press('Enter')
  await first.log.getByText('Again').waitFor()
  expect([await first.log.getByText('Mine').count(), await second.log.getByText('Again').count()]).toEqual([1, 0])
})

test('the settings tell in view what Enter did, and at 390 pixels nothing is out of view to a side', async () => {
  const { page } = await openPanel(stage)
  await openSettings(page)
  const form = page.getByRole('form', { name: 'Side assistant' })
  await form.getByLabel('Verbatim budget').fill('1')
  await page.keyboard.press('Enter')
  const fault = await boxOf(form.getByRole('status').getByText('Verbatim budget'))
  expect(fault.bottom).toBeLessThanOrEqual((await boxOf(page.getByRole('dialog'))).bottom)

  await page.setViewportSize({ width: 390, height: 750 })
  const outside = (element: Element) => {
    const { left, right } = element.getBoundingClientRect()
    const boxes = [...element.querySelectorAll('button, .sa-field')].map((it) => it.getBoundingClientRect())
    return boxes.filter((box) => box.left < left - 1 || box.right > Math.min(right + 1, innerWidth)).length
  }
  const sections = await page.locator('.sa-settings').all()
  expect(sections).not.toHaveLength(0)
  for (const section of sections) await expect.poll(() => section.evaluate(outside)).toBe(0)
})
