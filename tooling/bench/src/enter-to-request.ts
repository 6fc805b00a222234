import { setTimeout as sleep } from 'node:timers/promises'
import { post, type Session, viewWhen } from '@side-assistant/harness'
import type { Browser } from 'playwright-core'
import { clockTime, openViews, settle, type Views } from './browser/views.ts'
import { arrival } from './host/arrival.ts'
import { fork } from './host/fork.ts'
import { sizeOf } from './request-size.ts'
import { compare } from './runs.ts'
import type { Stage } from './stage.ts'

type Main = Pick<Session, 'id'>

/** While the user types, the host finishes what came before, such as storing a fork. */
const TYPING_MS = 500

/** Medians of the time to a side chat's request, and of its size, beside a live main session that has been read ahead. */
export async function enterToRequest(
  stage: Stage,
  browser: Browser,
  main: Main,
  questions: readonly string[],
  runs: number,
) {
  const questionFor = (run: number) => questions[run % questions.length] ?? ''
  await using views = await openViews(browser, stage.dsh, main)
  await views.openPanel()
  await post(stage.dsh, 'preload', { session: main.id })
  const { ours, forked } = await compare(runs, {
    async ours(run) {
      if (run > 0) await views.button('New assistant').click()
      const { ms, chars } = await enter(stage, views, main, questionFor(run))
      return { whole: ms, chars, later: (await enter(stage, views, main, questionFor(run + 1))).ms }
    },
    async forked(run) {
      const { ms, chars } = await askFork(stage, main, questionFor(run), false)
      return { whole: ms, chars, later: (await askFork(stage, main, questionFor(run), true)).ms }
    },
  })
  return {
    first: ours.whole,
    second: ours.later,
    fork: forked.whole,
    earlierFork: forked.later,
    chars: ours.chars,
    forkChars: forked.chars,
  }
}

/** Straight to DSH's API, so the fork pays nothing for a browser. */
async function askFork({ dsh, model }: Stage, main: Main, question: string, isMadeEarlier: boolean) {
  model.reset()
  const earlier = isMadeEarlier ? await fork(dsh, main) : undefined
  await sleep(TYPING_MS)
  const arriving = arrival(model, 'main')
  const start = performance.now()
  const chat = earlier ?? (await fork(dsh, main))
  await chat.send(question)
  const request = await arriving
  await chat.idle()
  return { ms: request.at - start, chars: sizeOf(request) }
}

async function enter({ dsh, model }: Stage, { page, composer }: Views, main: Main, question: string) {
  model.reset()
  await composer.fill(question)
  await Promise.all([settle(page), sleep(TYPING_MS)])
  const key = await page.evaluateHandle(() => {
    const pressed = { at: Number.NaN }
    const note = ({ timeStamp }: Event) => Object.assign(pressed, { at: performance.timeOrigin + timeStamp })
    addEventListener('keydown', note, { capture: true, once: true })
    return pressed
  })
  const arriving = arrival(model, 'side')
  await page.keyboard.press('Enter')
  const request = await arriving
  // One that only says that the session cannot be read would be quick.
  if (!request.messages.findLast(({ text }) => text.startsWith('<briefing'))?.text.startsWith('<briefing through='))
    throw new Error('The request has no briefing')
  await viewWhen(dsh, `session:${main.id}`, ({ assistants }) => assistants[request.sessionId]?.answering === false)
  return { ms: clockTime(request.at) - (await key.evaluate((pressed) => pressed.at)), chars: sizeOf(request) }
}
