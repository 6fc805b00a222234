import { gate, post, sideChat, until } from '@side-assistant/harness'
import { CENSUS_PATH, type Census, censusRows } from '@side-assistant/simulation'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { finishedSession, panelOn } from './panel-page.ts'
import { onRc8, useStage } from './stage.ts'

const stage = useStage({ patch: censusRows() })

const census = async (): Promise<Census> => (await fetch(stage.dsh.url + CENSUS_PATH)).json()
const isLoaded = async () => (await census()).routes.some((path) => path.includes('side-assistant'))
const leftInPage = (page: Page) => page.locator('style[data-plugin="dsh-side-assistant"], .sa').count()

async function setEnabled(enabled: boolean) {
  await stage.dsh.reconfigure({
    patch: [...censusRows(), ...(enabled ? [] : [{ id: 'side-assistant', disabled: true }])],
  })
  await until(`the plugin to be ${enabled ? 'on' : 'off'}`, async () => (await isLoaded()) === enabled)
}

test('disabled in the middle of an answer, it leaves no route or listener; enabled again, Retry works', async () => {
  const main = await finishedSession(stage)
  await setEnabled(false)
  await stage.dsh.restart()
  await main.run('Carry on.')
  // DSH adds listeners of its own for each open page.
  const { page, opener, send, log, button } = panelOn(await stage.open(main))
  await page.getByText('Carry on.').first().waitFor()
  const without = await census()
  const mentions = async () =>
    JSON.stringify(
      await stage.dsh.rpc('sessionReferenceResolver/candidates', { args: { agentId: main.id, query: '' } }),
    )
  await setEnabled(true)

  await page.reload()
  await opener.click()
  stage.model.script('side', { text: ['Half', gate()] })
  await send('What is it doing?')
  await log.getByText('Half').waitFor()
  expect((await census()).listeners).not.toEqual(without.listeners)
  expect(await mentions()).not.toContain('Side assistant')

  await setEnabled(false)
  await expect.poll(census).toEqual(without)
  await expect.poll(() => stage.model.requests('side')[0]?.aborted).toBe(true)
  // Only our wrapper kept the chat out of the `@` menu.
  await expect.poll(mentions).toContain('Side assistant')
  await main.run('And again.')
  expect(await leftInPage(await stage.open(main))).toBe(0)

  await setEnabled(true)
  await button('Retry').click()
  await log.getByText('Side answer.').waitFor()
  expect(await leftInPage(page)).toBeGreaterThan(0)
})

test('once it is removed, DSH has no route or style of it, and every session still opens', async () => {
  const main = await finishedSession(stage)
  const chat = sideChat(stage.dsh, main)
  await chat.ask('What did it do?')
  await stage.dsh.stop()
  await stage.dsh.plugin('remove', 'dsh-side-assistant')
  await stage.dsh.reconfigure({ patch: censusRows() })
  await stage.dsh.restart()

  expect(await isLoaded()).toBe(false)
  await expect(post(stage.dsh, 'hostCheck', {})).rejects.toThrow()
  const sessions = await stage.dsh.sessions()
  expect(sessions.map(({ sessionId }) => sessionId)).toEqual(expect.arrayContaining([main.id, chat.assistant]))
  // DSH 0.2 opens a hidden session only under its parent, and ours have none.
  for (const { sessionId } of sessions.filter(({ origin }) => onRc8 || origin !== 'subagent')) {
    expect(JSON.stringify(await stage.dsh.rpc('session.history', { sessionId }))).toContain('turn/end')
  }
  const page = await stage.open(main)
  stage.model.script(main.id, 'Still here.')
  await main.run('Are you there?')
  await page.getByText('Still here.').first().waitFor()
  expect(await leftInPage(page)).toBe(0)
})
