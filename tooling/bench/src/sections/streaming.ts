import { gate, type Reply, type Session } from '@side-assistant/harness'
import type { Browser } from 'playwright-core'
import { watchFor } from '../browser/appearance.ts'
import { trace } from '../browser/trace.ts'
import { answered, clockTime, openViews, settle, type Views } from '../browser/views.ts'
import type { Report } from '../report.ts'
import { compare, RUNS } from '../runs.ts'
import { generateCodeBlock, generateMarkdown } from '../session/markdown.ts'
import { liveSession } from '../session/seed.ts'
import { inBrowser, type Stage } from '../stage.ts'

const FIRST_TOKEN_RUNS = 15
const ANSWER_CHARS = 30_000
const LONGEST_TASK_MS = 50
const ANSWERS = { 'Mixed Markdown': generateMarkdown, 'One code block': generateCodeBlock }

type View = 'ours' | 'dsh'

/** The same answers in our panel and in DSH's own chat view, beside a session of 200 steps. */
export function measureStreaming(report: Report): Promise<void> {
  return inBrowser(async (stage, browser) => {
    const main = await liveSession(stage, 200)
    await using chats = await openChats(stage, browser, main)
    const each = <Figures>(measure: (view: View, run: number) => Promise<Figures>) => ({
      ours: (run: number) => measure('ours', run),
      dsh: (run: number) => measure('dsh', run),
    })

    const first = await compare(FIRST_TOKEN_RUNS, each(chats.firstToken))
    const rows = [{ Figure: 'First token to text in the page, ms', Ours: first.ours.ms, "DSH's chat": first.dsh.ms }]
    report.atMost('First token to visible, ms', first.ours.ms, first.dsh.ms)

    for (const [answer, generate] of Object.entries(ANSWERS)) {
      const { ours, dsh } = await compare(
        RUNS,
        each((view, run) => chats.stream(view, generate(ANSWER_CHARS, run))),
      )
      const figures = { script: 'script', busy: 'all work', longest: 'longest task' }
      for (const [key, figure] of Object.entries(figures) as [keyof typeof figures, string][]) {
        rows.push({ Figure: `${answer}, ${figure}, ms`, Ours: ours[key], "DSH's chat": dsh[key] })
      }
      report.atMost(`${answer}, script, ms`, ours.script, dsh.script / 2)
      report.atMost(`${answer}, longest task, ms`, ours.longest, LONGEST_TASK_MS)
    }
    report.table('Streaming', rows)
  })
}

/** DSH's chat gets a page on which our panel is closed, or it would pay for our progress strip. */
async function openChats({ dsh, model }: Stage, browser: Browser, main: Session) {
  const pages: Record<View, Views> = {
    ours: await openViews(browser, dsh, main),
    dsh: await openViews(browser, dsh, main),
  }
  await pages.ours.openPanel()
  let marks = 0

  /** Asks in a view, and gives what measures the answer once the model is about to start on it. */
  async function ask(view: View, reply: (mark: string) => Reply & { text: string }) {
    const { page, composer, mainComposer } = pages[view]
    const mark = `Mark${++marks}x`
    const [start, end] = [gate(), gate()]
    const scripted = reply(mark)
    model.reset()
    model.script(view === 'ours' ? 'side' : main.id, { ...scripted, text: [start, scripted.text, end] })
    const input = view === 'ours' ? composer : mainComposer
    await input.fill('Go on.')
    await input.press('Enter')
    await start.reached
    const appeared = await watchFor(page, mark)
    async function finish() {
      end.release()
      await (view === 'ours' ? answered(page) : main.idle())
    }
    await Promise.all(Object.values(pages).map((it) => settle(it.page)))
    return { page, start, appeared, finish }
  }

  return {
    async firstToken(view: View) {
      const { page, start, appeared, finish } = await ask(view, (mark) => ({ text: mark }))
      // No provider answers sooner than this.
      await page.waitForTimeout(100)
      const sent = clockTime()
      start.release()
      const ms = (await appeared()) - sent
      await finish()
      return { ms }
    },
    async stream(view: View, text: string) {
      const reply = (mark: string) => ({ text: `${text}\n\n${mark}`, chunkSize: 20, paceMs: 2 })
      const { page, start, appeared, finish } = await ask(view, reply)
      return trace(page, async () => {
        start.release()
        await appeared()
        await finish()
      })
    },
    async [Symbol.asyncDispose]() {
      for (const views of Object.values(pages)) await views[Symbol.asyncDispose]()
    },
  }
}
