import { startPrefixProxy } from '@side-assistant/harness'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { finishedSession, openSettings, panelOn } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

async function loadsSettingsAtSecondTry(page: Page) {
  // An empty script, since a failed request would be logged as an error of the page.
  await page.route('**/part?name=settings-page-*', (route) => route.fulfill({ contentType: 'text/javascript' }), {
    times: 1,
  })
  await openSettings(page)
  await page
    .getByRole('alert')
    .filter({ hasText: 'could not be loaded' })
    .getByRole('button', { name: 'Retry' })
    .click()
  await page.locator('.sa-setting').first().waitFor()
}

test('behind a proxy, every request of the panel stays under the prefix, a question is answered and a part loads', async () => {
  await using proxy = await startPrefixProxy(stage.dsh)
  // A login holds for the address at which it was made.
  const login = proxy.url + new URL(stage.dsh.printedUrl()).search
  const { page, opener, ask, log } = panelOn(await stage.open(await finishedSession(stage), {}, login))
  const requested: string[] = []
  page.on('request', (request) => requested.push(request.url()))
  await opener.click()
  await ask('Through the proxy?')
  expect(await log.textContent()).toContain('Side answer.')
  expect(requested).toContain(`${proxy.url}api/side-assistant/ask`)
  await loadsSettingsAtSecondTry(page)
  expect(requested.filter((url) => url.includes('api/side-assistant') && !url.startsWith(proxy.url))).toEqual([])
  await page.close()
})
