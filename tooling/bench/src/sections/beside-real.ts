import { openRunView, RUN_VIEW_TARGET_MS } from '../browser/open-run-view.ts'
import { enterToRequest } from '../enter-to-request.ts'
import { readRealRuns, realRunsFolder } from '../real/runs.ts'
import { liveRealSession } from '../real/seed.ts'
import type { Report } from '../report.ts'
import { median } from '../runs.ts'
import { inBrowser } from '../stage.ts'

const RUNS = 3

const FIGURES = {
  chars: 'First request, characters',
  forkChars: "A fork's first request, characters",
  first: 'Enter to request, ms',
  fork: 'Fork and prompt, ms',
  earlierFork: 'Prompt to a fork made earlier, ms',
  second: 'Ours, second question, ms',
  view: 'Press to the Run view drawn, ms',
  step: 'Press to a step drawn, ms',
}

/** The real sessions on a real DSH, each with its own labelled questions. */
export async function measureBesideReal(report: Report): Promise<void> {
  const runs = readRealRuns()
  report.atLeast(`Labelled sessions in ${realRunsFolder}`, runs.length, 1)
  if (runs.length === 0) return
  const results = await inBrowser((stage, browser) =>
    Array.fromAsync(runs, async (run) => {
      const main = await liveRealSession(stage.dsh, run)
      const opened = await openRunView(browser, stage.dsh, main)
      const questions = run.labels.questions.map(({ question }) => question)
      return { ...opened, ...(await enterToRequest(stage, browser, main, questions, RUNS)) }
    }),
  )
  const valuesOf = (key: keyof typeof FIGURES) => results.map((result) => result[key])
  const first = median(valuesOf('first'))
  report.atMost('Real sessions, Enter to request against a fork, ms', first, median(valuesOf('fork')) / 2)
  report.atMost('Real sessions, against a fork made earlier, ms', first, median(valuesOf('earlierFork')) / 2)
  report.atMost('Real sessions, the slowest Run view, ms', Math.max(...valuesOf('view')), RUN_VIEW_TARGET_MS)
  report.atMost('Real sessions, the slowest step, ms', Math.max(...valuesOf('step')), RUN_VIEW_TARGET_MS)
  report.table(
    'Beside real sessions',
    (Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((key) => ({
      Figure: FIGURES[key],
      Least: Math.min(...valuesOf(key)),
      Median: median(valuesOf(key)),
      Most: Math.max(...valuesOf(key)),
    })),
  )
}
