import { API_PATH, EVENTS, HEARTBEAT_MS } from '@side-assistant/protocol'
import type { Page } from 'playwright-core'
import { openViews, settle } from '../browser/views.ts'
import type { Report } from '../report.ts'
import { medians, RUNS, repeat } from '../runs.ts'
import { generateProse } from '../session/generate.ts'
import { liveSession } from '../session/seed.ts'
import { inBrowser } from '../stage.ts'

const CHARS = 3000
/** Well over what the slowest topic waits between patches. */
const QUIET_MS = 600
const MOST_WAITS = 10
const IDLE_MS = 30_000
const HEARTBEAT_BYTES = 3
/** Sending all the text so far with each patch would take tens. */
const MOST_BYTES_A_CHARACTER = 3

/** What our event stream carries to a page with the panel open and the strip unfolded. */
export function measurePushed(report: Report): Promise<void> {
  return inBrowser(async (stage, browser) => {
    const { dsh, model } = stage
    const main = await liveSession(stage, 5)
    await using views = await openViews(browser, dsh, main)
    const bytesDuring = await countStream(views.page)
    await views.openPanel()
    await views.button(/^Main agent progress/).click()

    const pace = { chunkSize: 20, paceMs: 1 }
    const sources = {
      async 'A side answer'(text: string) {
        model.script('side', { text, ...pace })
        await views.composer.fill('Go on.')
        await views.composer.press('Enter')
        for (const state of ['visible', 'hidden'] as const) await views.button('Stop').waitFor({ state })
      },
      async "The main agent's thought"(reasoning: string) {
        model.script(main.id, { reasoning, text: 'Done.', ...pace })
        await main.run('Go on.')
      },
    }
    const rows = await Array.fromAsync(Object.entries(sources), async ([source, stream]) => {
      const bytesFor = (chars: number, seed: number) => bytesDuring(() => stream(generateProse(chars, seed)))
      const { short, long } = medians(
        await repeat(RUNS, async (run) => ({
          short: await bytesFor(CHARS, run),
          long: await bytesFor(10 * CHARS, run),
        })),
      )
      report.atMost(`${source}, bytes a character`, long / (10 * CHARS), MOST_BYTES_A_CHARACTER)
      // Or the count has missed the stream, and would meet any target.
      report.atLeast(`${source}, bytes counted for 30,000 characters`, long, CHARS)
      return { Streamed: source, 'Bytes for 3,000 characters': short, 'Bytes for 30,000': long }
    })
    const idle = await bytesDuring(() => views.page.waitForTimeout(IDLE_MS))
    // Any message is longer than all these heartbeats together.
    report.atMost('Bytes pushed in 30 idle seconds', idle, HEARTBEAT_BYTES * (IDLE_MS / HEARTBEAT_MS + 2))
    report.atLeast('Bytes of heartbeats in 30 idle seconds', idle, HEARTBEAT_BYTES * (IDLE_MS / HEARTBEAT_MS - 1))
    rows.push({ Streamed: 'Nothing, for 30 seconds', 'Bytes for 3,000 characters': idle, 'Bytes for 30,000': idle })
    report.table('Bytes pushed', rows)
  })
}

async function countStream(page: Page) {
  const devtools = await page.context().newCDPSession(page)
  const streams = new Set<string>()
  let bytes = 0
  devtools.on('Network.requestWillBeSent', ({ requestId, request }) => {
    if (request.url.includes(`${API_PATH}/${EVENTS}`)) streams.add(requestId)
  })
  devtools.on('Network.dataReceived', ({ requestId, dataLength }) => {
    if (streams.has(requestId)) bytes += dataLength
  })
  await devtools.send('Network.enable')
  // The stream has to open while it is being watched.
  await page.reload()
  return async (task: () => Promise<unknown>) => {
    const before = bytes
    await task()
    // The last patches come after the task. A stream that never falls quiet shows in the idle figure.
    for (let waits = 0, seen = -1; waits < MOST_WAITS && seen !== bytes; waits++) {
      seen = bytes
      await page.waitForTimeout(QUIET_MS)
      // A page reports nothing while DSH's chat is drawing, which can take seconds.
      await settle(page)
    }
    return bytes - before
  }
}
