import { gate } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { boxOf, finishedSession, hasFocus, openPanel, openSettings, violations } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

test.each(['light', 'dark'] as const)('axe finds nothing in the %s theme', async (colorScheme) => {
  const main = await stage.dsh.createSession()
  const tools = [{ name: 'read', args: { file_path: 'gone.txt' } }]
  stage.model.script(main.id, { reasoning: 'A thought', tools })
  await main.run('Read it')
  const { page, ask, send, button, strip, opener, menu, log, item } = await openPanel(stage, main, { colorScheme })
  expect(await violations(page)).toEqual([])

  const text = '# Title\n\n- [x] done\n\n```ts\nconst a = "b" // c\n```\n\n[link](https://example.com)'
  stage.model.script('side', { reasoning: 'Hmm', tools }, text, { error: 401 }, { text: ['Going', gate()] })
  await ask('First')
  await log.locator('summary').last().click()
  await strip.click()
  for (const trigger of [opener, button('More'), button(/^Model: /)]) {
    await trigger.click()
    await menu.getByRole('menuitem').or(menu.getByRole('menuitemradio')).first().waitFor()
    if (trigger === opener) await item('Delete').click()
    expect(await violations(page)).toEqual([])
    await page.keyboard.press('Escape')
  }
  for (const question of ['Fails', 'Goes on', 'Queued']) await send(question)
  await log.getByText('Going').waitFor()
  expect(await violations(page)).toEqual([])

  await openSettings(page)
  await page.getByRole('form').waitFor()
  expect(await violations(page)).toEqual([])
})

test('menus are worked by keyboard alone', async () => {
  const { page, opener, item, composer, tabs } = await openPanel(stage)
  await opener.press('Enter')
  await expect.poll(() => hasFocus(item('Assistant 1'))).toBe(true)
  await page.keyboard.press('Escape')
  expect(await hasFocus(opener)).toBe(true)
  await page.keyboard.press('Enter')
  await expect.poll(() => hasFocus(item('Assistant 1'))).toBe(true)
  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('Enter')
  await expect.poll(() => tabs.count()).toBe(2)
  expect(await hasFocus(composer)).toBe(true)
})

test('nothing moves when the user asks for reduced motion', async () => {
  const { page, send, region, button } = await openPanel(stage)
  stage.model.script('side', { text: [gate()] })
  await send('Wait')
  await button('Stop').waitFor()
  const animations = () => region.evaluate((element) => element.getAnimations({ subtree: true }).length)
  expect(await animations()).toBeGreaterThan(0)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect.poll(animations).toBe(0)
})

test('on a 390 pixel screen it takes the full width, with a way back', async () => {
  const { page, region, collapse, mainComposer } = await openPanel(stage, undefined, {
    viewport: { width: 390, height: 800 },
  })
  // The first pixel is the border of DSH's sidebar.
  await expect.poll(() => boxOf(region)).toMatchObject({ left: 1, right: 390 })
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
  await collapse()
  await mainComposer.click()
  expect(await region.count()).toBe(0)
})

// Last, since DSH saves the language for every page.
test("it follows DSH's language without a reload", async () => {
  const page = await stage.open(await finishedSession(stage), { locale: 'zh' })
  await page.getByRole('button', { name: '侧边助手' }).click()
  await page.getByRole('button', { name: '这个项目是在干什么？' }).waitFor()
  await page.getByRole('button', { name: '账号菜单' }).click()
  await page.getByRole('menuitem', { name: '设置', exact: true }).click()
  await page.getByRole('button', { name: '中文' }).click()
  await page.getByText('English').click()
  await expect.poll(() => page.locator('aside').textContent()).toContain('What is this project about?')
})
