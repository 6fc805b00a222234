import { startPrefixProxy } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { finishedSession, panelOn } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

test('behind a proxy, every request of the panel stays under the prefix and a question is answered', async () => {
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
  expect(requested.filter((url) => url.includes('api/side-assistant') && !url.startsWith(proxy.url))).toEqual([])
  await page.close()
})
