import { availableParallelism, cpus } from 'node:os'
import { ensureProgram } from '@side-assistant/harness'
import { createReport, type Report } from './report.ts'
import { measureBell } from './sections/bell.ts'
import { measureBesideReal } from './sections/beside-real.ts'
import { measureBudget } from './sections/budget.ts'
import { measureBundle } from './sections/bundle.ts'
import { measureChatSearch } from './sections/chat-search.ts'
import { measureCold } from './sections/cold.ts'
import { measureCost } from './sections/cost.ts'
import { measureLatency } from './sections/latency.ts'
import { measureLibrary } from './sections/library.ts'
import { measureMemory } from './sections/memory.ts'
import { measureOverhead } from './sections/overhead.ts'
import { measurePanel } from './sections/panel.ts'
import { measurePushed } from './sections/pushed.ts'
import { measureReal } from './sections/real.ts'
import { measureRecall } from './sections/recall.ts'
import { measureRunView } from './sections/run-view.ts'
import { measureSize } from './sections/size.ts'
import { measureStalls } from './sections/stalls.ts'
import { measureStreaming } from './sections/streaming.ts'
import { measureVisits } from './sections/visits.ts'

const SECTIONS: Record<string, (report: Report) => Promise<void> | void> = {
  size: measureSize,
  cost: measureCost,
  latency: measureLatency,
  beside: measureBesideReal,
  cold: measureCold,
  streaming: measureStreaming,
  panel: measurePanel,
  run: measureRunView,
  search: measureChatSearch,
  bell: measureBell,
  pushed: measurePushed,
  overhead: measureOverhead,
  visits: measureVisits,
  memory: measureMemory,
  budget: measureBudget,
  library: measureLibrary,
  stalls: measureStalls,
  bundle: measureBundle,
  recall: measureRecall,
  real: measureReal,
}

const wanted = process.argv.slice(2)
const unknown = wanted.find((name) => !Object.hasOwn(SECTIONS, name))
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(', ')}`)
  process.exit(2)
}

const { release } = await ensureProgram()
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}, DSH ${release}`)
const report = createReport()
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  const start = performance.now()
  await measure(report)
  // Apart from the tables, which go to standard output.
  console.error(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)`)
}
console.log(`\n${report.missed.map((miss) => `Missed: ${miss}`).join('\n') || 'Every target is met.'}`)
process.exitCode = report.missed.length > 0 ? 1 : 0
