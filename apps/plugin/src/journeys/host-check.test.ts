import { type PageSimulation, simulationRows } from '@side-assistant/simulation'
import type { Page } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { followListeners } from './page-listeners.ts'
import { finishedSession, openPanel, openSettings, panelOn, simulateIn } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage({}, {})

async function openCheck(page: Page) {
  await openSettings(page)
  const check = page.getByRole('region', { name: 'Host check' })
  return {
    check,
    off: () => check.getByRole('listitem').filter({ hasNotText: 'On: ' }).allTextContents(),
    async report() {
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
      await check.getByRole('button', { name: 'Copy report' }).click()
      await check.getByText('Copied').waitFor()
      return page.evaluate(() => navigator.clipboard.readText())
    },
  }
}

async function expectMainChat(page: Page, answer: string) {
  stage.model.script('main', answer)
  await panelOn(page).mainComposer.fill('Are you there?')
  await page.getByRole('button', { name: 'Send message' }).click()
  await page.locator('[data-conversation-scroll]').getByText(answer).waitFor()
}

test('everything is on, and the report has versions but no conversation text or path', async () => {
  const { page, ask, main } = await openPanel(stage)
  await ask('Marzipan?')
  const { check, off, report } = await openCheck(page)
  await check.getByText('Fetch routes').waitFor()
  expect(await off()).toEqual([])
  const text = await report()
  expect(text).toContain(`dsh-side-assistant ${manifest.version}, @deepseek-ai/dsh 0.`)
  expect(text).toContain('draft: found, conversation')
  for (const secret of ['Marzipan', 'Tidy', main.id, main.cwd, stage.dsh.home]) expect(text).not.toContain(secret)
})

const faults = (service: string, feature: string): [PageSimulation, RegExp][] => [
  [{ missing: [service] }, new RegExp(`^${feature}Off, missing: .*${service}`)],
  [{ throwing: [service] }, new RegExp(`^${feature}Off, failed: .*${service}.*TypeError`)],
]

describe('with a fault simulated in the browser', () => {
  test.each<[PageSimulation, RegExp]>([
    ...faults('sidebarRight', 'Sidebar tabs'),
    ...faults('sidebarRightTabs', 'Sidebar tabs'),
    ...faults('shortcuts', 'Changing the shortcut'),
    ...faults('inputTriggers', '/side'),
    ...faults('conversation', 'Copy to main session'),
    [{ taken: ['tabKind'] }, /^Sidebar tabsTaken by another plugin: .*The dock is used instead/],
    [{ taken: ['shortcut'] }, /^Changing the shortcutTaken by another plugin/],
  ])('%j: both chats work, and the check says what is off', async (changes, reason) => {
    const { page, opener, ask } = panelOn(await stage.open(await finishedSession(stage)))
    await simulateIn(page, changes)
    await expectMainChat(page, 'Still here.')
    await opener.click()
    await ask('And you?')
    const { off, report } = await openCheck(page)
    await expect.poll(off).toContainEqual(expect.stringMatching(reason))
    expect(await report()).not.toMatch(/sk-|\/srv/)
  })
})

test('unloaded from a live page, it leaves no registration, listener, style or stream', async () => {
  const { page, opener, ask } = panelOn(await stage.open(await finishedSession(stage)))
  const streaming = page.waitForRequest(/side-assistant\/events/)
  await simulateIn(page, {})
  await streaming
  await opener.click()
  await ask('Well?')
  const listeners = await followListeners(page)
  expect(await listeners()).toContain('keydown')

  const registered = async () =>
    (await page.evaluate(() => simulation.registered())).filter((name) => /side-?assistant/.test(name))
  expect(await registered()).toHaveLength(3)

  const ended = page.waitForEvent('requestfailed', (request) => request.url().endsWith('side-assistant/events'))
  await page.evaluate(() => simulation.unload())
  await ended
  await expect.poll(listeners).toEqual([])
  expect(await registered()).toEqual([])
  expect(await page.locator('style[data-plugin="dsh-side-assistant"], .sa').count()).toBe(0)
  await expectMainChat(page, 'Still here.')
})

// Last, since it leaves the plugin with no routes.
test('when the simulation takes a core service from the host half, the check says that it does not answer', async () => {
  await stage.dsh.stop()
  await stage.dsh.reconfigure({ patch: simulationRows({ missing: ['sessionQuery'] }) })
  await stage.dsh.restart()
  const page = await stage.open(await finishedSession(stage))
  await expectMainChat(page, 'Still here.')
  const { check, report } = await openCheck(page)
  await check.getByText('The plugin does not answer').waitFor()
  expect(await report()).toContain('host: no answer')
})
