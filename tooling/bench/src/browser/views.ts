import { type Dsh, MAIN_COMPOSER, openSession, type Session } from '@side-assistant/harness'
import type { Browser, Page } from 'playwright-core'

export type Views = Awaited<ReturnType<typeof openViews>>

export const COMPOSER = '.sa textarea'

/** A page on a main session, with DSH's own chat view and ours. */
export async function openViews(browser: Browser, dsh: Dsh, main: Pick<Session, 'id'>) {
  const { page, close } = await openSession(browser, dsh, main)
  const panel = page.getByRole('complementary', { name: 'Side assistant' })
  const opener = page.getByRole('button', { name: 'Side assistant', exact: true })
  const composer = page.locator(COMPOSER)
  return {
    page,
    panel,
    opener,
    composer,
    mainComposer: page.locator(MAIN_COMPOSER),
    button: (name: string | RegExp) => panel.getByRole('button', { name, exact: true }),
    /** For a session that has no assistant yet. */
    async openPanel() {
      await opener.click()
      await composer.waitFor()
    },
    [Symbol.asyncDispose]: close,
  }
}

/** Not by role: that search runs in the page, and would count as our work. */
export const answered = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => !document.querySelector('.sa [role=log][aria-busy=true]'), null, { polling: 50 })

/** Waits until the page has drawn what it has, and has nothing else to do. */
export const settle = (page: Page): Promise<unknown> =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve))))

/** Turns Node's `performance.now()` into the time that a page gives as `timeOrigin + now()`. */
export const clockTime = (now = performance.now()): number => performance.timeOrigin + now
