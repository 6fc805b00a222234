import { ensureChromium } from '@side-assistant/harness'

/** Gets a browser before any test's time limit starts to run. */
export async function setup(): Promise<void> {
  await ensureChromium()
}
