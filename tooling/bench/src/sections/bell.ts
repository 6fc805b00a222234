import type { Browser } from 'playwright-core'
import { watchFor } from '../browser/appearance.ts'
import { press } from '../browser/press.ts'
import { clockTime, openViews } from '../browser/views.ts'
import type { Report } from '../report.ts'
import { medians, RUNS, repeat } from '../runs.ts'
import { generateTurns } from '../session/generate.ts'
import { seedSessions } from '../session/seed.ts'
import { inBrowser, type Stage } from '../stage.ts'

/** With one session, the list would close when that starts its next turn. */
const SIZES = [
  { sessions: 2, steps: 5 },
  { sessions: 30, steps: 200 },
]
const TARGET_MS = { opening: 250, alerting: 1000 }

/** Other sessions finish a turn while the user looks at one. */
export async function measureBell(report: Report): Promise<void> {
  const rows = []
  for (const { sessions, steps } of SIZES) {
    const { opening, alerting } = await inBrowser((stage, browser) => measure(stage, browser, sessions, steps))
    report.atMost(`${sessions} sessions, opening the bell, ms`, opening, TARGET_MS.opening)
    report.atMost(`${sessions} sessions, an alert, ms`, alerting, TARGET_MS.alerting)
    rows.push({
      'Sessions with news': sessions,
      'Steps in each': steps,
      'Press to the list, ms': opening,
      'A last reply to its row, ms': alerting,
    })
  }
  report.table('The bell', rows)
}

async function measure({ dsh, model }: Stage, browser: Browser, sessions: number, steps: number) {
  const scripts = Array.from({ length: sessions + 1 }, (_, seed) => generateTurns(steps, seed))
  const [shown, ...others] = await seedSessions(dsh, scripts)
  if (!shown) throw new Error('No session was seeded')
  await using views = await openViews(browser, dsh, shown)
  const { page } = views
  await page.waitForResponse(/preload$/)
  for (const other of others) await other.run('Go on.')
  await page.getByRole('button', { name: new RegExp(`^News from ${sessions} session`) }).waitFor()
  const runs = await repeat(RUNS, async (run) => {
    await Promise.all([page.reload(), page.waitForResponse(/preload$/)])
    const opening = await press(page.locator('.sa-bell'), `.sa-news-row:nth-of-type(${sessions})`)
    const reply = `Shipped part ${run}.`
    const appearance = await watchFor(page, reply)
    const other = others[run % sessions] ?? shown
    model.script(other.id, reply)
    await other.run('Go on.')
    const repliedAt = clockTime(model.requests(other.id).at(-1)?.at ?? Number.NaN)
    return { opening: opening.ms, alerting: (await appearance()) - repliedAt }
  })
  return medians(runs)
}
