import { readFile } from 'node:fs/promises'
import { post } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { useStage } from './stage.ts'

const stage = useStage()

test.for([
  { locale: 'en', entry: 'Plugins', title: 'Side assistant', description: /^Ask about the agent's work/ },
  { locale: 'zh', entry: '插件', title: '侧边助手', description: /^在侧边对话中/ },
] as const)("DSH's Plugins page shows our name, purpose and icon in $locale", async ({ locale, entry, ...ours }) => {
  const page = await stage.open(await stage.dsh.createSession(), { locale })
  await page.getByRole('button', { name: entry, exact: true }).click()
  const card = page.locator('[data-plugin-package=dsh-side-assistant]')
  await card.getByText(ours.title, { exact: true }).waitFor()
  await card.getByText(ours.description).waitFor()
  expect(await page.getByText('ENOENT').count()).toBe(0)

  const drawn = await card.locator('img').evaluate((image: HTMLImageElement) => image.decode().then(() => image.src))
  expect(drawn).toBe(
    `data:image/svg+xml;base64,${await readFile(new URL('../../icon.svg', import.meta.url), 'base64')}`,
  )
})

test('the switch on that page turns the plugin off and on, with no restart', async () => {
  const page = await stage.open(await stage.dsh.createSession())
  const answers = () => post(stage.dsh, 'hostCheck', {}).then(Boolean, () => false)
  await page.getByRole('button', { name: 'Plugins', exact: true }).click()
  const toggle = (checked: boolean) => page.getByRole('switch', { name: 'Enable Side assistant', checked })
  expect(await answers()).toBe(true)
  await toggle(true).click()
  await expect.poll(answers).toBe(false)
  await toggle(false).click()
  await expect.poll(answers).toBe(true)
})
