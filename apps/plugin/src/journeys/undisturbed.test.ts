import { gate, type PageOptions } from '@side-assistant/harness'
import type { Locator, Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { finishedSession, type Panel, panelOn } from './panel-page.ts'
import { useStage } from './stage.ts'

const plain = useStage({ plugins: [] })
const ours = useStage()

type Platform = NonNullable<PageOptions['platform']>

/** What a user could tell of DSH's own state. */
const look = (page: Page) =>
  page.evaluate(() => {
    const nameOf = (element: Element) => `${element.role ?? element.tagName} ${element.ariaLabel ?? ''}`
    const all = (selector: string) => [...document.querySelectorAll(selector)]
    return {
      focus: document.activeElement && nameOf(document.activeElement),
      layers: all('[role=menu], [role=dialog], [role=listbox], :popover-open').map(nameOf),
      selected: all('[role=option][aria-selected=true], [role=tab][aria-selected=true]').map((it) => it.textContent),
      draft: document.querySelector('[data-composer-input]')?.textContent,
      sidebar: all('[data-sidebar-right-open]').map((it) => it.getAttribute('data-sidebar-right-panel')),
    }
  })

/** Uses DSH by its keys and menus, and gives what was seen after each step and what the main agent was sent. */
async function tour(stage: typeof plain, platform: Platform, first?: (panel: Panel) => Promise<void>) {
  const main = await finishedSession(stage, { 'a.txt': 'hello' })
  const panel = panelOn(await stage.open(main, { platform }))
  const { page, mainComposer } = panel
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first()
  await button('More actions').waitFor()
  await first?.(panel)

  const seen: object[] = []
  async function press(keys: string, effect: Locator, state: 'visible' | 'hidden' = 'visible') {
    for (const key of keys.split(' '))
      await page.keyboard.press(key.replace('Mod', platform === 'macos' ? 'Meta' : 'Control'))
    await effect.waitFor({ state })
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
    seen.push({ keys, ...(await look(page)) })
  }
  async function openAndClose(keys: string, layer: Locator) {
    await press(keys, layer)
    await press('Escape', layer, 'hidden')
  }
  const dialog = page.getByRole('dialog')

  await mainComposer.click()
  await openAndClose('Mod+/', dialog)
  await press('/', page.getByRole('option', { name: 'File' }))
  await press('ArrowDown', page.getByRole('option', { name: /^Goal/, selected: true }))
  await press('Backspace', page.getByRole('listbox'), 'hidden')
  await button('More actions').focus()
  await openAndClose('Enter', panel.menu)
  // In a browser on Linux, DSH has no other shortcuts.
  if (platform !== 'linux') {
    await mainComposer.click()
    await openAndClose('Mod+Alt+,', dialog)
    await openAndClose('Mod+Alt+G', dialog)
    await press('Mod+Alt+B', button('Collapse sidebar'), 'hidden')
    await press('Mod+Alt+B', button('Collapse sidebar'))
    await press('Mod+Alt+P', panel.sidebar.getByText('a.txt'))
    await press('Mod+Alt+Enter', button('Exit fullscreen'))
    await press('Mod+Alt+Enter', button('Fullscreen'))
    await press('Mod+Shift+B', button('Open right sidebar'))
  }

  stage.model.script(main.id, { text: ['Working', gate()] })
  await mainComposer.click()
  await press(
    'G o Shift+Enter o n Enter',
    page.locator('[data-conversation-scroll]').getByText('Working', { exact: true }),
  )
  await press('Escape Escape', button('Send message'))
  await expect.poll(() => stage.model.requests(main.id).at(-1)?.aborted).toBe(true)

  const requests = stage.model.requests(main.id).map(({ body }) =>
    JSON.stringify(body)
      .replaceAll(main.cwd, 'CWD')
      .replaceAll(stage.dsh.url, 'URL')
      .replace(/Time sampled[^"]*/g, 'TIME'),
  )
  return { seen, requests }
}

/** Asks a question and opens every menu of ours, then closes the tab. */
async function usePanel({ page, opener, ask, button, menu, tabs, closeTab }: Panel) {
  await opener.click()
  await ask('What is it doing?')
  for (const trigger of [opener, button('More'), button(/^Model: /)]) {
    await trigger.click()
    await menu.waitFor()
    await page.keyboard.press('Escape')
  }
  await closeTab(tabs)
}

test.each<Platform>(['linux', 'windows', 'macos'])(
  'on %s, keys, menus, the focus and the main agent’s requests are as without the plugin',
  async (platform) => {
    const without = await tour(plain, platform)
    expect(without.requests).toHaveLength(2)
    expect(await tour(ours, platform, usePanel)).toEqual(without)
  },
)

test('with the panel open, Esc Esc in the main composer stops the main agent and not the assistant', async () => {
  const main = await finishedSession(ours)
  const { page, opener, send, log, mainComposer } = panelOn(await ours.open(main))
  const rest = gate()
  ours.model.script('side', { text: ['Half', rest, ' and whole'] })
  ours.model.script(main.id, { text: ['Working', gate()] })
  await main.prompt('Work')
  await opener.click()
  await send('Well?')
  await log.getByText('Half').waitFor()
  await mainComposer.press('Escape')
  await page.keyboard.press('Escape')
  await expect.poll(() => ours.model.requests(main.id).at(-1)?.aborted).toBe(true)
  rest.release()
  await log.getByText('Half and whole').waitFor()
})
