import { press } from '../browser/press.ts'
import { openViews } from '../browser/views.ts'
import type { Report } from '../report.ts'
import { medians, RUNS, repeat } from '../runs.ts'
import { liveSession } from '../session/seed.ts'
import { inBrowser } from '../stage.ts'

const SIZES = [200, 2000]
const LONGEST_MS = 250
const ROW = '.sa-entry-main'

/** Each opening is the first on a newly loaded page, so it fetches the view's code too. */
export function measureRunView(report: Report): Promise<void> {
  return inBrowser(async (stage, browser) => {
    const rows = []
    for (const steps of SIZES) {
      const main = await liveSession(stage, steps)
      const runs = await repeat(RUNS, async () => {
        await using views = await openViews(browser, stage.dsh, main)
        await views.page.waitForResponse(/preload$/)
        await views.openPanel()
        const view = await press(views.button('Run'), ROW)
        const step = await press(views.page.locator(ROW).first(), '.sa-sheet .sa-exchange > *')
        return { view: view.ms, step: step.ms }
      })
      const { view, step } = medians(runs)
      report.atMost(`${steps} steps, the Run view, ms`, view, LONGEST_MS)
      report.atMost(`${steps} steps, a step, ms`, step, LONGEST_MS)
      rows.push({ Steps: steps, 'Press to the record drawn, ms': view, 'Press to a step drawn, ms': step })
    }
    report.table('The Run view', rows)
  })
}
