import type { Page } from 'playwright-core'
import { settle } from './views.ts'

interface TraceEvent {
  name: string
  pid: number
  tid: number
  ts: number
  dur?: number
  /** The thread's own CPU time, which other programs on the machine do not add to. */
  tdur?: number
}

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute']
/** Chromium's `ScriptDuration` metric leaves out microtasks, where Preact renders. */
const SCRIPT = ['FunctionCall', 'EvaluateScript', 'RunMicrotasks']

/** The CPU time of the page's main thread during `task`, in ms: in scripts, in all, and in its longest task. */
export async function trace(page: Page, task: () => Promise<unknown>) {
  const browser = page.context().browser()
  await settle(page)
  await browser?.startTracing(page, { categories: CATEGORIES })
  await task()
  await settle(page)
  const all: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents
  const marker = all.find(({ name }) => name === 'FireIdleCallback')
  if (!marker) throw new Error('The trace does not show the page’s main thread')
  const events = all.filter(({ pid, tid }) => pid === marker.pid && tid === marker.tid).sort((a, b) => a.ts - b.ts)
  const tasks = outermost(events, ['RunTask'])
  const [script, busy] = [sum(outermost(events, SCRIPT)), sum(tasks)]
  // Settling runs a script, and no time at all would meet any target.
  if (script === 0 || busy === 0) throw new Error('The trace has no CPU times')
  return { script, busy, longest: tasks.reduce((a, b) => Math.max(a, b)) }
}

function outermost(events: TraceEvent[], names: string[]): number[] {
  let end = 0
  return events.flatMap(({ name, ts, dur = 0, tdur = 0 }) => {
    if (!names.includes(name) || ts < end) return []
    end = ts + dur
    return tdur / 1000
  })
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0)
