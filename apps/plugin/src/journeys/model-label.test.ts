import { expect, test } from 'vitest'
import { openPanel } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

test('an assistant that was not asked yet names the model just picked for the main session, and uses it', async () => {
  const { page, button, composer, ask } = await openPanel(stage)
  const mainCard = page.locator('[data-composer-card]')
  await button(/^Model: DeepSeek-V4.1-Flash/).waitFor()
  await mainCard.getByText('DeepSeek-V4.1-Flash').click()
  await page.getByRole('menuitem').first().click()
  await page.getByText('DeepSeek-V4-Pro').click()
  await mainCard.getByRole('button', { name: /DeepSeek-V4-Pro/ }).waitFor()
  await composer.click()
  await button(/^Model: DeepSeek-V4-Pro/).waitFor()
  await ask('Which model?')
  expect(stage.model.requests('side')[0]?.body.model).toBe('deepseek-v4-pro')
})
