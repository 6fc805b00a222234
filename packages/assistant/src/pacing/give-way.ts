import type { Host } from '../host.ts'

/** Of the time in which an agent works, all the work that can wait takes this much together. */
const SHARE_BESIDE_AGENT = 0.03
/** How soon resting work notices that it is waited for, or that the agents have ended. */
const LOOK_AGAIN_MS = 10
/** A slice that seems longer was suspended. */
const LONGEST_SLICE_MS = 50

export const sleep = (ms = 0) => new Promise<void>((resolve) => setTimeout(resolve, ms))

/** Rests after `spentMs` of work, for as long as an agent works and the work `canWait`, until that time is made up for. */
export type GiveWay = (spentMs: number, canWait: () => boolean) => Promise<void>

export function createGiveWay(host: Pick<Host, 'isAnyAgentAtWork'>): GiveWay {
  let madeUpAt = 0
  return async (spentMs, canWait) => {
    const mustRest = () => canWait() && host.isAnyAgentAtWork()
    if (!mustRest()) return
    madeUpAt = Math.max(madeUpAt, performance.now()) + Math.min(spentMs, LONGEST_SLICE_MS) / SHARE_BESIDE_AGENT
    for (const until = madeUpAt; performance.now() < until && mustRest(); ) await sleep(LOOK_AGAIN_MS)
  }
}
