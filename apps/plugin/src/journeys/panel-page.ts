import type { PageOptions, Session } from '@side-assistant/harness'
import axe from 'axe-core'
import type { Locator, Page } from 'playwright-core'
import type { useStage } from './stage.ts'

type Stage = ReturnType<typeof useStage>

export type Panel = ReturnType<typeof panelOn>

/** The panel as a user of the English page finds it. */
export function panelOn(page: Page) {
  const region = page.getByRole('complementary', { name: 'Side assistant' })
  const composer = region.getByRole('textbox', { name: 'Ask the side assistant' })
  const log = region.getByRole('log')
  const button = (name: string | RegExp) => region.getByRole('button', { name, exact: true })
  const panel = {
    page,
    region,
    composer,
    log,
    button,
    opener: page.getByRole('button', { name: 'Side assistant', exact: true }),
    strip: button(/^Main agent progress/),
    tabs: region.getByRole('tab'),
    menu: page.getByRole('menu'),
    item: (name: string | RegExp) => page.getByRole('menuitem', { name }),
    choice: (name: string) => page.getByRole('menuitemradio', { name, exact: true }),
    mainComposer: page.locator('[data-composer-seat] textarea'),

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

export async function finishedSession(stage: Stage, files?: Record<string, string>): Promise<Session> {
  const main = await stage.dsh.createSession({ files })
  await main.run('Tidy the project')
  return main
}

/** Opens a page on `session`, or on a new finished one, and presses the header button. */
export async function openPanel(stage: Stage, session?: Session, options?: PageOptions) {
  const main = session ?? (await finishedSession(stage))
  const panel = panelOn(await stage.open(main, options))
  await panel.opener.click()
  await panel.composer.waitFor()
  return { ...panel, main }
}

/** Waits for the session to show: while DSH boots, it clears the key from which the next tab would learn it. */
export async function secondTab(page: Page): Promise<Panel> {
  const other = await page.context().newPage()
  await other.goto(page.url())
  const panel = panelOn(other)
  await panel.opener.waitFor()
  return panel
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
