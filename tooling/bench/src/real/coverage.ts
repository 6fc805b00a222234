import { brief } from '@side-assistant/briefing'
import { foldTimeline } from '@side-assistant/progress'
import { createRecall } from '@side-assistant/recall'
import type { Report } from '../report.ts'
import { cutAfter, type RealRun } from './runs.ts'

const OPENER = 'What is it doing?'
const STEPS_BETWEEN = 5

const collapsed = (text: string) => text.replace(/\s+/g, ' ').trim()
const holds = (text: string, needles: string[]) => needles.every((it) => collapsed(text).includes(collapsed(it)))

/** Each question as a chat's first, and as its second, five steps after a first that was about something else. */
function askEach({ records, labels }: RealRun) {
  return labels.questions.map(({ asOfStep, question, needles }) => {
    const timeline = foldTimeline(cutAfter(records, asOfStep))
    const first = brief(timeline, { question })
    // The plugin builds the record ahead of a question, as the first call has, and searches apart from the briefing.
    const hits = createRecall(timeline).matches(question)
    const start = performance.now()
    brief(timeline, { question, hits })
    const ms = performance.now() - start
    const before = foldTimeline(cutAfter(records, Math.max(asOfStep - STEPS_BETWEEN, 1)))
    const earlier = brief(before, { question: OPENER })
    const later = brief(timeline, { question, earlier: [earlier] })
    return { first, later, ms, isCovered: holds(first, needles), isCoveredLater: holds(earlier + later, needles) }
  })
}

/** Whether the briefings of real runs hold what their labelled questions and instructions need. */
export function measureCoverage(report: Report, runs: RealRun[]): void {
  const asked = runs.flatMap(askEach)
  const instructions = runs.flatMap(({ records, labels }) => {
    const briefing = brief(foldTimeline(records), { question: OPENER })
    return labels.instructions.map(({ needle }) => holds(briefing, [needle]))
  })
  const share = (what: string, results: boolean[], least: number) => {
    const count = results.filter(Boolean).length
    const percent = (100 * count) / results.length
    report.atLeast(`${what}, %`, percent, least)
    return { Figure: what, Measured: `${count} of ${results.length} (${percent.toFixed(1)}%)`, Target: `≥ ${least}%` }
  }
  const largest = (what: string, values: number[], most: number) => {
    report.atMost(what, Math.max(...values), most)
    return { Figure: what, Measured: Math.max(...values), Target: `≤ ${most.toLocaleString('en')}` }
  }
  report.table('Briefings on the same runs', [
    share(
      'Questions covered by the first briefing',
      asked.map((it) => it.isCovered),
      90,
    ),
    share(
      'Questions covered as follow-ups',
      asked.map((it) => it.isCoveredLater),
      85,
    ),
    share('Instructions kept', instructions, 95),
    largest(
      'Largest first briefing, characters',
      asked.map(({ first }) => first.length),
      24_000,
    ),
    largest(
      'Largest follow-up, characters',
      asked.map(({ later }) => later.length),
      6000,
    ),
    largest(
      'Slowest first briefing, ms',
      asked.map(({ ms }) => ms),
      50,
    ),
  ])
}
