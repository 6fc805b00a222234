import type { Locator } from 'playwright-core'
import { settle } from './views.ts'

/** Clicks, and gives the time and the frames that pass until a frame starts with `selector` matched. */
export async function press(button: Locator, selector: string): Promise<{ ms: number; frames: number }> {
  const page = button.page()
  await button.hover()
  await settle(page)
  const watch = await page.evaluateHandle((wanted) => {
    const { promise, resolve, reject } = Promise.withResolvers<{ ms: number; frames: number }>()
    setTimeout(() => reject(new Error(`Nothing came to match ${wanted}`)), 30_000)
    const onFrame = (start: number, frames: number) =>
      requestAnimationFrame(() => {
        if (!document.querySelector(wanted)) return onFrame(start, frames + 1)
        // The task after the frame, so that its layout and painting count.
        setTimeout(() => resolve({ ms: performance.now() - start, frames }))
      })
    addEventListener('click', ({ timeStamp }) => onFrame(timeStamp, 1), { capture: true, once: true })
    return { promise }
  }, selector)
  await button.click()
  return watch.evaluate(({ promise }) => promise)
}
