import type { Browser, Page } from 'playwright-core'
import type { Address } from '../dsh/login.ts'
import { paceClicks } from './pace-clicks.ts'

/** A `textarea` on rc.8, and an editor on 0.2. */
export const MAIN_COMPOSER = '[data-composer-card] :is(textarea, [role=textbox])'

const PLATFORMS = { linux: 'Linux x86_64', windows: 'Win32', macos: 'MacIntel' }

export interface PageOptions {
  locale?: 'en' | 'zh'
  colorScheme?: 'light' | 'dark'
  /** What DSH takes the user's machine for, which decides its shortcuts. */
  platform?: keyof typeof PLATFORMS
  viewport?: { width: number; height: number }
}

export interface SessionPage extends AsyncDisposable {
  page: Page
  /** Uncaught exceptions and `console.error` calls, from every tab of the page's context. */
  errors: string[]
  close(): Promise<void>
}

/** Opens a main session in a browser context of its own. `page.context().newPage()` gives a second tab. */
export async function openSession(
  browser: Browser,
  { url, cookie }: Address,
  { id }: { id: string },
  {
    locale = 'en',
    colorScheme = 'light',
    platform = 'linux',
    viewport = { width: 1440, height: 900 },
  }: PageOptions = {},
): Promise<SessionPage> {
  // DSH has no URL for a session: it reopens the one named in localStorage.
  const localStorage = [{ name: 'dsh.sessions.current', value: JSON.stringify({ sessionId: id }) }]
  const context = await browser.newContext({
    locale: { en: 'en-US', zh: 'zh-CN' }[locale],
    colorScheme,
    viewport,
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  })
  for (const pair of cookie ? cookie.split('; ') : []) {
    const [name = '', ...value] = pair.split('=')
    await context.addCookies([{ name, value: value.join('='), url: new URL(url).origin }])
  }
  await context.addInitScript(`Object.defineProperty(navigator, 'platform', { value: '${PLATFORMS[platform]}' })`)
  await context.addInitScript(paceClicks)
  context.setDefaultTimeout(15_000)
  const errors: string[] = []
  context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message))
  context.on('console', (message) => {
    // Chromium's own reports of failed requests have no arguments, and are expected while DSH restarts.
    if (message.type() === 'error' && message.args().length > 0) errors.push(message.text())
  })
  const page = await context.newPage()
  await page.goto(url)
  // DSH 0.2 shows a composer before it has a session. Only rc.8's is a `textarea`.
  await page.locator(`[data-conversation-session="${id}"], [data-composer-card] textarea`).first().waitFor()
  const close = () => context.close()
  return { page, errors, close, [Symbol.asyncDispose]: close }
}
