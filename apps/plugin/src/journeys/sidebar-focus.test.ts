import { gate } from '@side-assistant/harness'
import { describe, expect, test } from 'vitest'
import { floatTab, hasFocus, openPanel, type Panel, selectWords } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

const HIDINGS: Record<string, (panel: Panel) => Promise<void>> = {
  'the sidebar collapsed': (panel) => panel.collapse(),
  'another tab in front': ({ sidebar }) => sidebar.getByRole('button', { name: 'New tab' }).click(),
}

const WAYS_IN: Record<string, (panel: Panel) => Promise<void>> = {
  shortcut: ({ page }) => page.keyboard.press('Control+Alt+S'),
  async command({ page }) {
    await page.keyboard.type('/side ')
    await page.keyboard.press('Enter')
  },
  async quoting({ page }) {
    await selectWords(page.locator('[data-conversation-scroll]').getByText('Tidy the project'), 'Tidy')
    await page.getByRole('button', { name: 'Quote in side chat' }).click()
  },
  async menu({ opener, item }) {
    await opener.click()
    await item('Assistant 1').click()
  },
}

test.each(Object.entries(HIDINGS))(
  'with %s, what is typed after each way in goes to the side draft',
  async (_, hide) => {
    const panel = await openPanel(stage)
    for (const [way, enter] of Object.entries(WAYS_IN)) {
      await hide(panel)
      await panel.region.waitFor({ state: 'hidden' })
      await panel.mainComposer.click()
      await enter(panel)
      // With no wait for the focus: a user does not wait either.
      await panel.page.keyboard.type(`${way} `)
      expect([await panel.composer.inputValue(), await panel.mainDraft()]).toEqual([
        expect.stringMatching(`${way} $`),
        '',
      ])
      if (hide !== HIDINGS['the sidebar collapsed']) await panel.closeTab(panel.tabs.last())
    }
  },
)

describe('in a fullscreen sidebar', () => {
  async function openFullscreen() {
    const panel = await openPanel(stage)
    await panel.ask('What next?')
    await panel.sidebar.getByRole('button', { name: 'Fullscreen' }).click()
    await panel.composer.click()
    return panel
  }

  test('a copy and the shortcut bring the main composer into view before it has the focus', async () => {
    const { page, button, region, mainComposer, mainDraft, composer } = await openFullscreen()
    for (const leave of [() => button('Copy to main session').click(), () => page.keyboard.press('Control+Alt+S')]) {
      await leave()
      await region.waitFor({ state: 'hidden' })
      expect([await hasFocus(mainComposer), await mainDraft()]).toEqual([true, 'Side answer.'])
      await page.keyboard.press('Control+Alt+S')
      await expect.poll(() => hasFocus(composer)).toBe(true)
    }
  })

  test('what is typed after a reload goes to the chat on screen, not to the main composer under it', async () => {
    const { page, composer, mainDraft } = await openFullscreen()
    await page.waitForFunction(() => JSON.stringify(localStorage).includes('fullscreen'))
    await page.reload()
    await composer.waitFor()
    await page.keyboard.type('And then?')
    expect([await composer.inputValue(), await mainDraft()]).toEqual(['And then?', ''])
  })

  test('a correction leaves the focus, and says where it went', async () => {
    const { button, region, composer, mainDraft } = await openFullscreen()
    await button('Draft a correction').click()
    await region.getByText('Added to your main draft.').waitFor()
    expect([await hasFocus(composer), await mainDraft()]).toEqual([true, 'Side answer.'])
  })

  test('closing a temporary chat can be taken back', async () => {
    const { page, button, item, send, log, tabs, closeTab } = await openFullscreen()
    await button('More').click()
    await item('New temporary chat').click()
    stage.model.script('side', { text: ['Half', gate()] })
    await send('Slow one')
    await tabs.getByLabel('Answering').waitFor()
    await closeTab(tabs.last())
    await page.getByRole('button', { name: 'Undo' }).click()
    await log.getByText('Half').waitFor()
  })
})

test("DSH's key for fullscreen works from the side composer, and sends nothing", async () => {
  const { page, sidebar, composer } = await openPanel(stage, undefined, { platform: 'windows' })
  await page.keyboard.type('Not yet')
  await page.keyboard.press('Control+Alt+Enter')
  expect(await composer.inputValue()).toBe('Not yet')
  await sidebar.getByRole('button', { name: 'Exit fullscreen' }).waitFor()
})

test('the shortcut goes to a floated tab and leaves the sidebar collapsed', async () => {
  const panel = await openPanel(stage)
  await floatTab(panel, panel.tabs)
  await panel.collapse()
  await panel.mainComposer.press('Control+Alt+S')
  await expect.poll(() => hasFocus(panel.composer)).toBe(true)
  expect(await panel.sidebar.getAttribute('data-sidebar-right-open')).toBeNull()
})

test('a /side that is being typed takes a copy at its end, and is still a command after a reload', async () => {
  const { page, ask, button, mainComposer, mainDraft, log } = await openPanel(stage)
  await ask('What next?')
  await mainComposer.pressSequentially('/side Is this so:')
  await button('Copy to main session').click()
  await expect.poll(mainDraft).toMatch(/Is this so:\n\nSide answer.$/)
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('Is this so:'))
  await page.reload()
  await page.locator('[data-composer-command=side]').waitFor()
  await mainComposer.press('Enter')
  await log.getByText('Is this so:').waitFor()
})
