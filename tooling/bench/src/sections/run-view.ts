import { openRunView, RUN_VIEW_TARGET_MS } from '../browser/open-run-view.ts'
import type { Report } from '../report.ts'
import { medians, RUNS, repeat } from '../runs.ts'
import { liveSession } from '../session/seed.ts'
import { inBrowser } from '../stage.ts'

const SIZES = [5, 200, 2000]

export function measureRunView(report: Report): Promise<void> {
  return inBrowser(async (stage, browser) => {
    const rows = []
    for (const steps of SIZES) {
      const main = await liveSession(stage, steps)
      const { view, step } = medians(await repeat(RUNS, () => openRunView(browser, stage.dsh, main)))
      report.atMost(`${steps} steps, the Run view, ms`, view, RUN_VIEW_TARGET_MS)
      report.atMost(`${steps} steps, a step, ms`, step, RUN_VIEW_TARGET_MS)
      rows.push({ Steps: steps, 'Press to the record drawn, ms': view, 'Press to a step drawn, ms': step })
    }
    report.table('The Run view', rows)
  })
}
