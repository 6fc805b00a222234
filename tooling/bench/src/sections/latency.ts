import { post, type Session, viewWhen } from '@side-assistant/harness'
import type { Browser } from 'playwright-core'
import { clockTime, openViews, settle, type Views } from '../browser/views.ts'
import { arrival } from '../host/arrival.ts'
import { fork } from '../host/fork.ts'
import type { Report } from '../report.ts'
import { compare } from '../runs.ts'
import { questionFor } from '../session/questions.ts'
import { liveSession } from '../session/seed.ts'
import { inBrowser, type Stage } from '../stage.ts'

const RUNS = 9

/** From Enter to the first request of a new assistant, beside a live main session that has been read ahead. */
export async function measureLatency(report: Report): Promise<void> {
  const rows = await inBrowser((stage, browser) =>
    Array.fromAsync([5, 200, 2000], async (steps) => {
      const { ours, forked } = await measure(stage, browser, steps)
      return {
        Steps: steps,
        'Ours, from Enter, ms': ours.whole,
        'Fork and prompt, ms': forked.whole,
        'Ours, second question, ms': ours.later,
        'Prompt to a fork made earlier, ms': forked.later,
      }
    }),
  )
  const [, usual, long] = rows
  const half = (usual?.['Fork and prompt, ms'] ?? Number.NaN) / 2
  const first = usual?.['Ours, from Enter, ms'] ?? Number.NaN
  report.atMost('Enter to request at 200 steps, ms', first, half)
  report.atMost('Enter to request at 2,000 steps, ms', long?.['Ours, from Enter, ms'] ?? Number.NaN, 2 * first)
  report.table('Enter to request', rows)
}

async function measure(stage: Stage, browser: Browser, steps: number) {
  const main = await liveSession(stage, steps)
  await using views = await openViews(browser, stage.dsh, main)
  await views.openPanel()
  await post(stage.dsh, 'preload', { session: main.id })
  return await compare(RUNS, {
    async ours(run) {
      if (run > 0) await views.button('New assistant').click()
      const whole = await enter(stage, views, main, questionFor(run))
      return { whole, later: await enter(stage, views, main, questionFor(run + 1)) }
    },
    // Straight to DSH's API, so the fork pays nothing for a browser.
    async forked(run) {
      await settle(views.page)
      const request = arrival(stage.model, 'main')
      const start = performance.now()
      const chat = await fork(stage.dsh, main)
      const made = performance.now()
      await chat.send(questionFor(run))
      const { at } = await request
      await chat.idle()
      return { whole: at - start, later: at - made }
    },
  })
}

async function enter({ dsh, model }: Stage, { page, composer }: Views, main: Session, question: string) {
  model.reset()
  await composer.fill(question)
  await settle(page)
  const key = await page.evaluateHandle(() => {
    const pressed = { at: Number.NaN }
    const note = ({ timeStamp }: Event) => Object.assign(pressed, { at: performance.timeOrigin + timeStamp })
    addEventListener('keydown', note, { capture: true, once: true })
    return pressed
  })
  const request = arrival(model, 'side')
  await page.keyboard.press('Enter')
  const { at, sessionId } = await request
  await viewWhen(dsh, `session:${main.id}`, ({ assistants }) => assistants[sessionId]?.answering === false)
  return clockTime(at) - (await key.evaluate((pressed) => pressed.at))
}
