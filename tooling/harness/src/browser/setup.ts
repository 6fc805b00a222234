import { ensureChromium } from './chromium.ts'

/** Gets a browser before any test's time limit starts to run. */
export async function setup(): Promise<void> {
  await ensureChromium()
}
