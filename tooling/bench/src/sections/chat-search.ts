import { sideChat } from '@side-assistant/harness'
import type { Browser } from 'playwright-core'
import { watchFor } from '../browser/appearance.ts'
import { press } from '../browser/press.ts'
import { clockTime, openViews } from '../browser/views.ts'
import type { Report } from '../report.ts'
import { medians, repeat } from '../runs.ts'
import type { ScriptTurn } from '../session/generate.ts'
import { generateMarkdown } from '../session/markdown.ts'
import { questionFor } from '../session/questions.ts'
import { replaceLogs, seedSession } from '../session/seed.ts'
import { inBrowser, type Stage } from '../stage.ts'

const RUNS = 3
const SIZES = [
  { chats: 3, turns: 5 },
  { chats: 100, turns: 20 },
]
const TARGET_MS = { opening: 250, searching: 1000 }
const NEEDLE = 'quokka'

const turnOf = (seed: number, answer = generateMarkdown(1000, seed)): ScriptTurn => ({
  prompt: [questionFor(seed)],
  steps: [{ reasoning: ['Let me look.'], answer: [answer], calls: [] }],
})

/** The worst case: just after a restart, for a word that only the oldest chat has. */
export async function measureChatSearch(report: Report): Promise<void> {
  const rows = []
  for (const { chats, turns } of SIZES) {
    const { opening, searching } = await inBrowser((stage, browser) => measure(stage, browser, chats, turns))
    report.atMost(`${chats} chats, opening the search, ms`, opening, TARGET_MS.opening)
    report.atMost(`${chats} chats, searching, ms`, searching, TARGET_MS.searching)
    rows.push({
      Chats: chats,
      'Turns in each': turns,
      'Press to the dialog, ms': opening,
      'Last key to the hit, ms': searching,
    })
  }
  report.table('Searching chats', rows)
}

async function measure({ dsh }: Stage, browser: Browser, chats: number, length: number) {
  const turns = Array.from({ length }, (_, seed) => turnOf(seed))
  const main = await seedSession(dsh, turns)
  const logs = await repeat(chats, async (index) => {
    const chat = sideChat(dsh, main)
    await chat.ask(questionFor(index))
    return { id: chat.assistant, turns: index === 0 ? [...turns, turnOf(0, `A ${NEEDLE}.`)] : turns }
  })
  await replaceLogs(dsh, logs)
  const runs = await repeat(RUNS, async (run) => {
    if (run > 0) await dsh.restart()
    await using views = await openViews(browser, dsh, main)
    const { page } = views
    await page.waitForResponse(/preload$/)
    await views.opener.click()
    const opening = await press(page.getByRole('menuitem', { name: 'Search chats' }), '.sa-search input:focus')
    const appearance = await watchFor(page, `A ${NEEDLE}.`)
    const typedAt = clockTime()
    await page.keyboard.insertText(NEEDLE)
    return { opening: opening.ms, searching: (await appearance()) - typedAt }
  })
  return medians(runs)
}
