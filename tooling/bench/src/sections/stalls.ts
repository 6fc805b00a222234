import { setTimeout } from 'node:timers/promises'
import { watchLoop } from '../host/probe-plugin.ts'
import { memoryInUse } from '../memory-in-use.ts'
import type { Report } from '../report.ts'
import { SHAPES } from '../stalls/shapes.ts'
import { useSession } from '../stalls/use-session.ts'

const LONGEST_STALL_MS = 50
/** The most is an opened step, which may have 1.2 million characters of up to three bytes, and its diffs. */
const LARGEST_REPLY_KB = 4000

/** The longest that the event loop stands still, in the thread's CPU time, beside sessions of awkward shapes. */
export async function measureStalls(report: Report): Promise<void> {
  const rows = []
  for (const [name, { size, records }] of Object.entries(SHAPES)) {
    const [usual, large] = [await measure(records(size)), await measure(records(10 * size))]
    const both = (once = 0, tenfold = 0) => `${Math.round(once)} / ${Math.round(tenfold)}`
    const stalls = Object.entries(large.stalls).map(([phase, ms]) => {
      report.atMost(`${name}, ${phase}, stall`, Math.max(ms, usual.stalls[phase] ?? 0), LONGEST_STALL_MS)
      return [phase, both(usual.stalls[phase], ms)]
    })
    report.atMost(`${name}, largest reply in kB`, Math.max(usual.replyKb, large.replyKb), LARGEST_REPLY_KB)
    rows.push({
      Shape: name,
      '1×': size,
      ...Object.fromEntries(stalls),
      'Reply, kB': both(usual.replyKb, large.replyKb),
    })
  }
  report.table('The longest stall in ms, at 1× / 10× the size', rows)
}

async function measure(records: Parameters<typeof useSession>[0]) {
  const { phases, largestReply, close } = await useSession(records)
  // It collects what making the session has left behind.
  memoryInUse()
  const stalls: Record<string, number> = {}
  for (const [phase, run] of Object.entries(phases)) {
    await setTimeout()
    const stop = watchLoop()
    await run()
    stalls[phase] = stop().stallCpu
  }
  await close()
  return { stalls, replyKb: largestReply() / 1000 }
}
