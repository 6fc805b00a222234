import { type Browser, chromium } from 'playwright-core'
import { ensureChromium } from './chromium.ts'

export async function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: await ensureChromium(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-first-run'],
  })
}
