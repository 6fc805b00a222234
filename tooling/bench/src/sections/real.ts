import { alertOf, evidenceOf } from '@side-assistant/oversight'
import { applyRecord, createTimeline, foldTimeline } from '@side-assistant/progress'
import { step, tool, turn } from '@side-assistant/progress/testing'
import type { SessionRecord } from '@side-assistant/records'
import { measureCoverage } from '../real/coverage.ts'
import { readRealRuns, realRunsFolder } from '../real/runs.ts'
import { type Score, score } from '../real/score.ts'
import type { Report } from '../report.ts'

/** An update that went through every earlier step would show 10, and still take under 50 ms. */
const MOST_STEP_GROWTH = 2.5

const percent = (part: number, whole: number) => (100 * part) / whole

/** How true the record is of real, labelled sessions, and what it costs to keep it. */
export function measureReal(report: Report): void {
  const runs = readRealRuns()
  report.atLeast(`Labelled runs in ${realRunsFolder}, or REAL_RUNS`, runs.length, 1)
  if (runs.length === 0) return
  const scores = runs.map(({ records, labels }) => score(foldTimeline(records), labels))
  const sum = (key: keyof Score) => scores.reduce((total, it) => total + it[key], 0)
  const row = (what: string, part: keyof Score, whole: keyof Score, bound: 'atLeast' | 'atMost', limit: number) => {
    const share = percent(sum(part), sum(whole))
    report[bound](`${what}, %`, share, limit)
    return {
      Figure: what,
      Count: `${sum(part)} of ${sum(whole)}`,
      '%': share,
      Target: `${bound === 'atLeast' ? '≥' : '≤'} ${limit}`,
    }
  }
  report.table(`The record of ${runs.length} real runs`, [
    row('Checks right', 'checksRight', 'checkLabels', 'atLeast', 85),
    row('Failures shown as a pass', 'falsePasses', 'checkLabels', 'atMost', 0),
    row('Checks invented', 'checksInvented', 'checks', 'atMost', 5),
    row('Actions found', 'actionsFound', 'actionLabels', 'atLeast', 90),
    row('Actions invented', 'actionsInvented', 'actions', 'atMost', 10),
    row('Stalls flagged', 'stallsFlagged', 'stallLabels', 'atLeast', 50),
    row('False alarms, of steps', 'falseAlarms', 'steps', 'atMost', 100 / 250),
  ])
  console.log(`\n${sum('stallsHeld')} of the stalls flagged are single steps that took very long.`)
  measureCoverage(report, runs)
  measureUpkeep(
    report,
    runs.map(({ records }) => records),
  )
}

/** The milliseconds that each record takes to fold and to bring the alert and the evidence up to date. */
function upkeep(records: SessionRecord[]): number[] {
  const timeline = createTimeline()
  return records.map((record) => {
    const start = performance.now()
    applyRecord(timeline, record)
    alertOf(timeline)
    evidenceOf(timeline)
    return performance.now() - start
  })
}

function measureUpkeep(report: Report, real: SessionRecord[][]): void {
  const failing = (index: number) =>
    step(tool('bash', { command: `pytest t${index}.py` }, '1 failed in 0.1s\n[exit code: 1]'))
  const distinct = (count: number) => [turn(Array.from({ length: count }, (_, index) => failing(index)))]
  const inputs = {
    'The real runs': real,
    '2,000 distinct failing commands': distinct(2000),
    '20,000 of them': distinct(20_000),
  }
  const rows = Object.entries(inputs).map(([name, logs]) => {
    const times = logs.flatMap(upkeep)
    const steps = logs.flat().filter(({ kind }) => kind === 'step-start').length
    const longest = times.reduce((a, b) => Math.max(a, b))
    report.atMost(`${name}, the longest update in ms`, longest, 50)
    return { Input: name, 'A step, µs': (1000 * times.reduce((a, b) => a + b)) / steps, 'Longest update, ms': longest }
  })
  const [few = Number.NaN, many = Number.NaN] = rows.slice(1).map((row) => row['A step, µs'])
  report.atMost('A step among ten times as many failing commands, as a multiple', many / few, MOST_STEP_GROWTH)
  report.table('Keeping the record', rows)
}
