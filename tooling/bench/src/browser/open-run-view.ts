import type { Dsh, Session } from '@side-assistant/harness'
import type { Browser } from 'playwright-core'
import { press } from './press.ts'
import { openViews } from './views.ts'

export const RUN_VIEW_TARGET_MS = 250
const ROW = '.sa-entry-main'

/** The first opening on a newly loaded page, which fetches the view's code too. The session must have no assistant. */
export async function openRunView(browser: Browser, dsh: Dsh, main: Pick<Session, 'id'>) {
  await using views = await openViews(browser, dsh, main)
  await views.page.waitForResponse(/preload$/)
  await views.openPanel()
  const view = await press(views.button('Run'), ROW)
  const step = await press(views.page.locator(ROW).first(), '.sa-sheet .sa-exchange > *')
  return { view: view.ms, step: step.ms }
}
