/** How long a piece of work may keep the host's event loop before it lets other work in. */
const SLICE_MS = 8
/** Slices run back to back, as when the logs of a dozen subagents are read, so all work under way shares this much. */
const ROUND_MS = 12

let underWay = 0

/** Called between two slices, with the time that the last one took. Tells whether the work is still wanted. */
export type Pause = (spentMs: number) => Promise<boolean>

/** Runs `work`, pausing where it yields. Tells whether it got to the end. */
export async function inSlices(work: Iterable<unknown>, pause: Pause): Promise<boolean> {
  underWay++
  try {
    let start = performance.now()
    for (const _ of work) {
      const spentMs = performance.now() - start
      if (spentMs < Math.min(SLICE_MS, ROUND_MS / underWay)) continue
      if (!(await pause(spentMs))) return false
      start = performance.now()
    }
    return true
  } finally {
    underWay--
  }
}
