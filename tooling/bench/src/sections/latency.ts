import { enterToRequest } from '../enter-to-request.ts'
import type { Report } from '../report.ts'
import { QUESTIONS } from '../session/questions.ts'
import { liveSession } from '../session/seed.ts'
import { inBrowser } from '../stage.ts'

const RUNS = 9

/** From Enter to the first request of a new assistant, on generated sessions. */
export async function measureLatency(report: Report): Promise<void> {
  const results = await inBrowser((stage, browser) =>
    Array.fromAsync([5, 200, 2000], async (steps) => {
      const main = await liveSession(stage, steps)
      return { steps, ...(await enterToRequest(stage, browser, main, QUESTIONS, RUNS)) }
    }),
  )
  const [, usual, long] = results
  if (!usual || !long) throw new Error('A size was not measured')
  report.atMost('Enter to request at 200 steps against a fork, ms', usual.first, usual.fork / 2)
  report.atMost('Enter to request at 200 steps against a fork made earlier, ms', usual.first, usual.earlierFork / 2)
  report.atMost('Enter to request at 2,000 steps, ms', long.first, 2 * usual.first)
  report.table(
    'Enter to request',
    results.map(({ steps, first, second, fork, earlierFork }) => ({
      Steps: steps,
      'Ours, from Enter, ms': first,
      'Fork and prompt, ms': fork,
      'Prompt to a fork made earlier, ms': earlierFork,
      'Ours, second question, ms': second,
    })),
  )
}
