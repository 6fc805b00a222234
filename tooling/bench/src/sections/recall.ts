import { createRecall } from '@side-assistant/recall'
import { memoryInUse } from '../memory-in-use.ts'
import type { Report } from '../report.ts'
import { median, time } from '../runs.ts'
import { generateProse, generateTurns } from '../session/generate.ts'
import { QUESTIONS } from '../session/questions.ts'
import { timelineOf } from '../session/timeline.ts'
import { measureFinding } from './finding.ts'

/** As the plugin asks for. */
const SLICE_MS = 8
const LONGEST_MS = 50

/** The recall library alone: what it finds in real sessions, what its index costs, and how long it keeps the event loop. */
export function measureRecall(report: Report): void {
  const rows = [200, 2000, 20_000].map((steps) => {
    const row = measure(steps)
    report.atMost(`Longest indexing slice at ${steps} steps, ms`, row['Longest slice, ms'], LONGEST_MS)
    report.atMost(`Longest search at ${steps} steps, ms`, row['Longest search, ms'], LONGEST_MS)
    return row
  })
  report.table("Recall's index", rows)
  measureFinding(report)
}

function measure(steps: number) {
  const timeline = timelineOf(generateTurns(steps, 1))
  // The last is a pasted page of the session's commonest words.
  const queries = [...QUESTIONS, generateProse(4000, 1)]
  const before = memoryInUse()
  const recall = createRecall(timeline)
  const slices: number[] = []
  for (let done = false; !done; ) {
    slices.push(
      time(() => {
        done = recall.index(SLICE_MS)
      }),
    )
  }
  const memory = memoryInUse() - before
  const searches = queries.flatMap((query) => [time(() => recall.search(query)), time(() => recall.matches(query))])
  return {
    Steps: steps,
    'Indexing, ms': slices.reduce((sum, slice) => sum + slice),
    'Longest slice, ms': Math.max(...slices),
    'Memory, MB': memory / 1e6,
    'Median search, ms': median(searches),
    'Longest search, ms': Math.max(...searches),
  }
}
