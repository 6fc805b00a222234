import { setImmediate } from 'node:timers/promises'

/** How long walking a log may keep the host's event loop before it lets other work in. */
const SLICE_MS = 8

/** Runs `work` to its end, pausing where it yields. Tells whether it got there, or was no longer wanted. */
export async function inSlices(work: Iterable<void>, isWanted = () => true): Promise<boolean> {
  let deadline = performance.now() + SLICE_MS
  for (const _ of work) {
    if (performance.now() < deadline) continue
    await setImmediate()
    if (!isWanted()) return false
    deadline = performance.now() + SLICE_MS
  }
  return true
}
