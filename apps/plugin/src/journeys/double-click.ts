import { setTimeout } from 'node:timers/promises'
import type { Locator } from 'playwright-core'
import { boxOf } from './panel-page.ts'

interface Presses {
  gapMs: number
  /** How far the hand slips. The system then counts two single clicks. */
  slipPx?: number
  /** The system's count at each press. */
  counts?: number[]
}

/** Presses the mouse on the spot where `target` is now. The events carry their times, which a busy machine cannot stretch. */
export async function doubleClick(target: Locator, { gapMs, slipPx = 0, counts = [1, slipPx ? 1 : 2] }: Presses) {
  await target.hover()
  const { left, top, width, height } = await boxOf(target)
  const devtools = await target.page().context().newCDPSession(target.page())
  const start = Date.now()
  for (const [index, clickCount] of counts.entries()) {
    if (index > 0) await setTimeout(gapMs)
    const at = { x: left + width / 2 + index * slipPx, y: top + height / 2, timestamp: (start + index * gapMs) / 1000 }
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await devtools.send('Input.dispatchMouseEvent', { type, button: 'left', clickCount, ...at })
  }
  await devtools.detach()
}
