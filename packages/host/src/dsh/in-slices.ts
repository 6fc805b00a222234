import { setImmediate } from 'node:timers/promises'
import { type Pause, inSlices as runInSlices } from '@side-assistant/assistant'

/** Runs `work`, letting other work in where it yields. Tells whether it got to the end, or `pause` called it off. */
export const inSlices = (work: Iterable<void>, pause?: Pause): Promise<boolean> =>
  runInSlices(work, async (spentMs) => {
    await setImmediate()
    return pause?.(spentMs) ?? true
  })
