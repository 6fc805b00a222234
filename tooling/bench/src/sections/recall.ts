import { createRecall, type Recall } from '@side-assistant/recall'
import { memoryInUse } from '../memory-in-use.ts'
import type { Report } from '../report.ts'
import { median, time } from '../runs.ts'
import { generateProse, generateTurns } from '../session/generate.ts'
import { QUESTIONS } from '../session/questions.ts'
import { dataSession, workSession } from '../session/shapes.ts'
import { timelineOf } from '../session/timeline.ts'
import { measureFinding } from './finding.ts'

const SLICE_MS = 8
const LONGEST_MS = 50
/** The last is a pasted page of the sessions' commonest words. */
const QUERIES = [...QUESTIONS, generateProse(4000, 1)]

const SESSIONS = {
  '200 steps': () => generateTurns(200, 1),
  '2,000 steps': () => generateTurns(2000, 1),
  '20,000 steps': () => generateTurns(20_000, 1),
  '15 MB of data files': () => dataSession(10, 1).turns,
  'One turn of 3,000 steps': () => workSession(10, 1).turns,
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)
const most = (values: number[]) => values.reduce((largest, value) => Math.max(largest, value), 0)

/** The recall library alone: what it finds in real sessions, and what searching costs without an index and with one. */
export function measureRecall(report: Report): void {
  const rows = Object.entries(SESSIONS).map(([name, generate]) => {
    const timeline = timelineOf(generate())
    const scanned = { Session: name, ...measureScan(createRecall(timeline)) }
    const indexed = { Session: name, ...measureIndex(createRecall(timeline)) }
    report.atMost(`${name}, longest piece of a search, ms`, scanned['Longest piece, ms'], LONGEST_MS)
    report.atMost(`${name}, longest indexing slice, ms`, indexed['Longest slice, ms'], LONGEST_MS)
    report.atMost(`${name}, longest search with an index, ms`, indexed['Longest search, ms'], LONGEST_MS)
    return { scanned, indexed }
  })
  report.table(
    'Searching without an index',
    rows.map(({ scanned }) => scanned),
  )
  report.table(
    "Recall's index",
    rows.map(({ indexed }) => indexed),
  )
  measureFinding(report)
}

/** How long each call of `advance` takes, until one says that it was the last. */
function timesOf(advance: () => boolean | undefined): number[] {
  const times: number[] = []
  for (let isDone = false; !isDone; ) {
    times.push(
      time(() => {
        isDone = advance() === true
      }),
    )
  }
  return times
}

/** As the plugin searches. */
function measureScan(recall: Recall) {
  const searches = QUERIES.flatMap((query) => [recall.searching(query), recall.matching(query)]).map((work) =>
    timesOf(() => work.next().done),
  )
  return {
    'Median search, ms': median(searches.map(sum)),
    'Longest search, ms': most(searches.map(sum)),
    'Longest piece, ms': most(searches.map(most)),
  }
}

function measureIndex(recall: Recall) {
  const before = memoryInUse()
  const slices = timesOf(() => recall.index(SLICE_MS))
  const memory = memoryInUse() - before
  const searches = QUERIES.flatMap((query) => [time(() => recall.search(query)), time(() => recall.matches(query))])
  return {
    'Indexing, ms': sum(slices),
    'Longest slice, ms': most(slices),
    'Memory, MB': memory / 1e6,
    'Median search, ms': median(searches),
    'Longest search, ms': most(searches),
  }
}
