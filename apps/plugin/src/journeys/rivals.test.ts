import type { PageOptions } from '@side-assistant/harness'
import type { PageSimulation } from '@side-assistant/simulation'
import { describe, expect, test } from 'vitest'
import { finishedSession, hasFocus, openSettings, panelOn, simulateIn } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage({}, {})

async function openWith(changes: PageSimulation, options?: PageOptions) {
  const main = await finishedSession(stage)
  const panel = panelOn(await stage.open(main, options))
  await simulateIn(panel.page, changes)
  return { ...panel, main, rivalRuns: () => panel.page.evaluate(() => simulation.rivalRuns) }
}

describe('the shortcut', () => {
  test.each<[PageOptions['platform'], string, PageSimulation]>([
    ['windows', 'Control+Alt+S', {}],
    ['macos', 'Meta+Alt+S', {}],
    ['linux', 'Control+Alt+S', { taken: ['shortcut'] }],
  ])('on %s, a press of %s acts once (%j)', async (platform, keys, changes) => {
    const { page, composer, mainComposer } = await openWith(changes, { platform })
    expect(await page.evaluate(() => simulation.registered())).toContain('shortcut side-assistant.toggle')
    for (const target of [composer, mainComposer, composer]) {
      await page.keyboard.press(keys)
      await expect.poll(() => hasFocus(target)).toBe(true)
    }
  })

  test('follows the letter on Dvorak, though DSH binds a place', async () => {
    const { page, composer, mainComposer } = await openWith({}, { platform: 'windows' })
    const press = (key: string, code: string) =>
      mainComposer.evaluate(
        (target, keys) =>
          !target.dispatchEvent(
            new KeyboardEvent('keydown', { ...keys, ctrlKey: true, altKey: true, bubbles: true, cancelable: true }),
          ),
        { key, code },
      )
    expect([await press('o', 'KeyS'), await press('s', 'Semicolon')]).toEqual([false, true])
    await composer.waitFor()
    expect(await panelOn(page).tabs.count()).toBe(1)
  })

  test('stays with a command that had the key first', async () => {
    const { page, region, rivalRuns } = await openWith({ taken: ['shortcut'] }, { platform: 'windows' })
    await page.keyboard.press('Control+Alt+S')
    expect([(await rivalRuns()).shortcut, await region.count()]).toEqual([1, 0])
  })

  test("rests while a dialog is open, as DSH's own do", async () => {
    const { page, tabs } = await openWith({})
    await openSettings(page)
    await page.keyboard.press('Control+Alt+S')
    await page.keyboard.press('Escape')
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
    expect(await tabs.count()).toBe(0)
  })
})

describe("beside the /side of DSH's own side chat", () => {
  test('a bare /side is theirs, from the menu or with the menu dismissed', async () => {
    const { page, mainComposer, mainDraft, region, rivalRuns } = await openWith({ taken: ['side'] })
    for (const [round, keys] of [['Enter'], ['Escape', 'Enter']].entries()) {
      await mainComposer.pressSequentially('/side')
      await page.getByRole('option', { name: /^Side assistant/ }).waitFor()
      for (const key of keys) await page.keyboard.press(key)
      await expect.poll(async () => [(await rivalRuns()).side, await mainDraft()]).toEqual([round + 1, ''])
    }
    expect(await region.count()).toBe(0)
  })

  test('a question, typed or pasted, and our row of the menu are ours', async () => {
    const { page, main, mainComposer, mainDraft, log, rivalRuns } = await openWith({ taken: ['side'] })
    const events = await main.events()
    const ways = {
      Typed: () => page.keyboard.type('/side Typed?'),
      Pasted: () => page.keyboard.insertText('/side Pasted?'),
      async Picked() {
        await page.keyboard.type('/si')
        await page.getByRole('option', { name: /^Side assistant/ }).click()
        await page.keyboard.type('Picked?')
      },
    }
    for (const [way, enter] of Object.entries(ways)) {
      await mainComposer.click()
      await enter()
      await page.keyboard.press('Enter')
      await log.getByText(`${way}?`).waitFor()
      await expect.poll(mainDraft).toBe('')
    }
    expect([(await rivalRuns()).side, await main.events()]).toEqual([0, events])
  })
})

test('with no service for the main composer, a copy leaves its draft and the panel says so', async () => {
  const { opener, ask, button, region, mainComposer, mainDraft } = await openWith({ missing: ['conversation'] })
  await opener.click()
  await ask('What next?')
  await mainComposer.fill('Typed')
  await button('Copy to main session').click()
  await region.getByText('The main composer cannot take text').waitFor()
  expect(await mainDraft()).toBe('Typed')
})
