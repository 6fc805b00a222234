import { type Session, sideChat } from '@side-assistant/harness'
import type { Browser, Locator } from 'playwright-core'
import { press } from '../browser/press.ts'
import { trace } from '../browser/trace.ts'
import { COMPOSER, openViews, settle } from '../browser/views.ts'
import type { Report } from '../report.ts'
import { medians, RUNS, repeat } from '../runs.ts'
import type { ScriptTurn } from '../session/generate.ts'
import { generateMarkdown } from '../session/markdown.ts'
import { questionFor } from '../session/questions.ts'
import { liveSession, replaceLogs, seedSession } from '../session/seed.ts'
import { inBrowser, type Stage } from '../stage.ts'

const FRAME_MS = 1000 / 60
const LONGEST_TASK_MS = 50
const ASSISTANTS = 100
const TURNS = 500
const TYPED = 'why is it stale here'
const NOTCHES = 20
/** The plugin takes two presses that come faster for one. */
const PRESS_MS = 400

export function measurePanel(report: Report): Promise<void> {
  return inBrowser(async (stage, browser) => {
    await measurePresses(report, stage, browser)
    await measureLongChat(report, stage, browser)
  })
}

/** Each press is the first on a newly loaded page. */
async function measurePresses(report: Report, stage: Stage, browser: Browser): Promise<void> {
  const main = await liveSession(stage, 200)
  async function rowOf(label: string, selector: string) {
    const presses = await repeat(RUNS, async () => {
      await using views = await openViews(browser, stage.dsh, main)
      // The page asks for this once it knows the session's assistants.
      await views.page.waitForResponse(/preload$/)
      return await press(views.opener, selector)
    })
    const { ms, frames } = medians(presses)
    report.atMost(`${label}, frames`, frames, 1)
    return { 'Press to': label, 'In frame': frames, 'Drawn after, ms': ms }
  }
  const composer = await rowOf('A composer with the focus', `${COMPOSER}:focus`)
  await repeat(ASSISTANTS, (run) => sideChat(stage.dsh, main).ask(questionFor(run)))
  const menu = await rowOf(`The menu of ${ASSISTANTS} assistants`, `[role=menu] .sa-row:nth-child(${ASSISTANTS})`)
  report.table('Opening', [composer, menu])
}

async function measureLongChat(report: Report, { dsh }: Stage, browser: Browser): Promise<void> {
  const turns: ScriptTurn[] = Array.from({ length: TURNS }, (_, turn) => ({
    prompt: [questionFor(turn)],
    steps: [{ reasoning: ['Let me look.'], answer: [generateMarkdown(1000, turn)], calls: [] }],
  }))
  const main: Session = await seedSession(dsh, turns)
  const chat = sideChat(dsh, main)
  await chat.ask(questionFor(0))
  await replaceLogs(dsh, [{ id: chat.assistant, turns }])
  await using views = await openViews(browser, dsh, main)
  const { page, composer } = views
  const lastAnswer = page.getByRole('heading', { name: `Finding ${TURNS - 1}` }).last()
  const rows = [{ View: "DSH's chat, as it opens", ...(await use(views.mainComposer, lastAnswer)) }]

  await views.opener.click()
  await page.getByRole('menuitem').first().click()
  const log = page.locator('.sa [role=log]')
  rows.push({ View: 'Ours, as it opens', ...(await use(composer, log)) })
  // Not by role, which is slow on a page this large.
  for (const older = page.locator('.sa-older'); await older.count(); await settle(page)) {
    await Promise.all([
      page.waitForResponse(/exchanges$/).then((response) => response.finished()),
      older.press('Enter', { delay: PRESS_MS }),
    ])
  }
  await log.evaluate((element) => element.scrollTo(0, element.scrollHeight))
  rows.push({ View: `Ours, all ${TURNS} turns loaded`, ...(await use(composer, log)) })
  for (const row of rows.slice(1)) {
    report.atMost(`${row.View}, a key, ms`, row['A key, ms'], FRAME_MS)
    report.atMost(`${row.View}, a turn of the wheel, ms`, row['A turn of the wheel, ms'], FRAME_MS)
    report.atMost(`${row.View}, longest task, ms`, row['Longest task, ms'], LONGEST_TASK_MS)
  }
  report.table(`A chat of ${TURNS} turns`, rows)
}

/** Types and scrolls, with a frame after each key and each turn of the wheel. */
async function use(composer: Locator, messages: Locator) {
  const page = composer.page()
  await messages.hover()
  const runs = await repeat(RUNS, async () => {
    await composer.fill('')
    const typing = await trace(page, () => page.keyboard.type(TYPED, { delay: FRAME_MS }))
    const scrolling = await trace(page, () =>
      repeat(NOTCHES, (notch) => page.mouse.wheel(0, notch < NOTCHES / 2 ? -400 : 400).then(() => settle(page))),
    )
    return {
      'A key, ms': typing.busy / TYPED.length,
      'A turn of the wheel, ms': scrolling.busy / NOTCHES,
      'Longest task, ms': Math.max(typing.longest, scrolling.longest),
    }
  })
  return medians(runs)
}
