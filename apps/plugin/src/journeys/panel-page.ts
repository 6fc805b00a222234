import { MAIN_COMPOSER, type PageOptions, type Session } from '@side-assistant/harness'
import { type Controls, PAGE_KEY, type PageSimulation } from '@side-assistant/simulation'
import axe from 'axe-core'
import type { Locator, Page } from 'playwright-core'
import { onRc8, type useStage } from './stage.ts'

type Stage = ReturnType<typeof useStage>

export type Panel = ReturnType<typeof panelOn>

declare global {
  /** In a page under the simulation. */
  const simulation: Controls
}

/** The panel as a user of the English page finds it: in the dock or, if `native`, in DSH's own sidebar. */
export function panelOn(page: Page, native = !onRc8) {
  const sidebar = page.locator('[data-sidebar-right-panel]')
  const region = page.getByRole('complementary', { name: 'Side assistant' })
  const composer = region.getByRole('textbox', { name: 'Ask the side assistant' })
  const log = region.getByRole('log')
  const button = (name: string | RegExp) => region.getByRole('button', { name, exact: true })
  /** The cross of a tab. */
  const closerOf = (tab: Locator) => (native ? tab.getByRole('button', { name: 'Close' }) : tab.locator('+ *'))
  const mainComposer = page.locator(MAIN_COMPOSER)
  const panel = {
    page,
    region,
    composer,
    log,
    button,
    opener: page.getByRole('button', { name: 'Side assistant', exact: true }),
    strip: button(/^Main agent progress/),
    sidebar,
    tabs: (native ? sidebar : region).getByRole('tab'),
    /** Hides the panel, and closes no tab. */
    collapse: () =>
      (native ? sidebar.getByRole('button', { name: 'Collapse right sidebar' }) : button('Close')).click(),
    closerOf,
    async closeTab(tab: Locator) {
      await tab.hover()
      await closerOf(tab).click()
    },
    menu: page.getByRole('menu'),
    item: (name: string | RegExp) => page.getByRole('menuitem', { name }),
    choice: (name: string) => page.getByRole('menuitemradio', { name, exact: true }),
    mainComposer,
    mainDraft: () => mainComposer.evaluate(textOfComposer),

    async send(question: string) {
      await composer.fill(question)
      await composer.press('Enter')
    },
    /** Sends a question and waits for the end of its answer. */
    async ask(question: string) {
      const answers = button('Copy to main session')
      const before = await answers.count()
      await panel.send(question)
      await answers.nth(before).waitFor()
      await button('Stop').waitFor({ state: 'hidden' })
    },
  }
  return panel
}

/** In the editor, a line is a paragraph or ends in a break, and an empty last line holds one more. */
function textOfComposer(composer: Element): string {
  if (composer instanceof HTMLTextAreaElement) return composer.value
  const textOf = (node: Node) => (node.nodeName !== 'BR' ? node.textContent : node.nextSibling ? '\n' : '')
  return [...composer.children].map(({ childNodes }) => [...childNodes].map(textOf).join('')).join('\n')
}

/** Opens our section of DSH's settings dialog. */
export async function openSettings(page: Page): Promise<void> {
  if (!onRc8) await page.getByRole('button', { name: 'Account menu' }).click()
  await page.getByRole(onRc8 ? 'button' : 'menuitem', { name: 'Settings', exact: true }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Side assistant' }).click()
}

export async function finishedSession(stage: Stage, files?: Record<string, string>): Promise<Session> {
  const main = await stage.dsh.createSession({ files })
  await main.run('Tidy the project')
  return main
}

/** Loads the page again, with the side assistant's browser half finding what `changes` says. Needs the simulation. */
export async function simulateIn(page: Page, changes: PageSimulation): Promise<void> {
  await panelOn(page).opener.waitFor()
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [PAGE_KEY, JSON.stringify(changes)] as const)
  await page.reload()
  await panelOn(page).opener.waitFor()
}

const opening = (dock: boolean) => async (stage: Stage, session?: Session, options?: PageOptions) => {
  const main = session ?? (await finishedSession(stage))
  const panel = panelOn(await stage.open(main, options), !dock && !onRc8)
  if (dock && !onRc8) await simulateIn(panel.page, { taken: ['tabKind'] })
  await panel.opener.click()
  await panel.composer.waitFor()
  return { ...panel, main }
}

/** Opens a page on `session`, or on a new finished one, and presses the header button. */
export const openPanel = opening(false)

/** The same, for what only the dock has: DSH's sidebar refuses our tabs. Needs the simulation. */
export const openDock = opening(true)

/** Waits for the session to show: while DSH boots, it clears the key from which the next tab would learn it. */
export async function secondTab(page: Page): Promise<Panel> {
  const other = await page.context().newPage()
  await other.goto(page.url())
  const panel = panelOn(other)
  await panel.opener.waitFor()
  return panel
}

/** Our card on the page that a new tab of DSH 0.2's sidebar shows. */
export const cardIn = ({ sidebar }: Panel) => sidebar.getByRole('button', { name: /^Side assistant Ask on the side/ })

/** Drags a tab of DSH 0.2's sidebar out over the conversation, where it floats. */
export async function floatTab({ page }: Panel, tab: Locator): Promise<void> {
  await tab.hover({ position: { x: 15, y: 10 } })
  await page.mouse.down()
  await page.mouse.move(400, 200, { steps: 5 })
  await page.mouse.up()
  await page.locator('[data-dockkit-float]').waitFor()
}

export const hasFocus = (locator: Locator) => locator.evaluate((element) => element === document.activeElement)

export const distanceToEnd = (scroller: Locator) =>
  scroller.evaluate(({ scrollHeight, scrollTop, clientHeight }) => Math.round(scrollHeight - scrollTop - clientHeight))

export const boxOf = (locator: Locator) =>
  locator.evaluate((element): DOMRect => element.getBoundingClientRect().toJSON())

/** Selects the first occurrence of `words` in the text that `locator` holds directly. */
export const selectWords = (locator: Locator, words: string) =>
  locator.evaluate((element, wanted) => {
    const node = [...element.childNodes].find(({ textContent }) => textContent?.includes(wanted)) as Node
    const start = node.textContent?.indexOf(wanted) ?? 0
    getSelection()?.setBaseAndExtent(node, start, node, start + wanted.length)
  }, words)

/** What axe finds in our parts of the page. */
export async function violations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source)
  const results = await page.evaluate<axe.AxeResults>(`axe.run('.sa')`)
  return results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.html} ${node.failureSummary}`))
}
