import { launchBrowser, post, type Session } from '@side-assistant/harness'
import type { Browser, Page } from 'playwright-core'
import { openViews, settle } from '../browser/views.ts'
import { probe } from '../host/probe.ts'
import type { Report } from '../report.ts'
import { compare, median } from '../runs.ts'
import { generateProse } from '../session/generate.ts'
import { liveSession } from '../session/seed.ts'
import { onStage, type Stage } from '../stage.ts'

const RUNS = 16
const PROFILED_RUNS = 5
const STEPS = 15
const CHUNKS = 1000
const CHUNK_CHARS = 4
const MOST_PERCENT_SLOWER = 3
const LEAST_PERCENT_SEEN = 0.05

/** The main agent on four hosts that take turns. Each has a session of 200 steps open in a page. */
export async function measureOverhead(report: Report): Promise<void> {
  await using browser = await launchBrowser()
  const results = await onHost(browser, 'absent', (absent) =>
    onHost(browser, 'idle', (idle) =>
      onHost(browser, 'open', (open) =>
        onHost(browser, 'control', async (control) => ({
          ...(await compare(RUNS, { absent: absent.turn, idle: idle.turn, open: open.turn, control: control.turn })),
          // Afterwards, since profiling slows a host down.
          shares: await compare(PROFILED_RUNS, { idle: idle.profiledTurn, open: open.profiledTurn }),
        })),
      ),
    ),
  )
  const { absent } = results
  const labels = {
    absent: 'Absent',
    control: 'Absent too, to show the noise',
    idle: 'Installed, panel closed',
    open: 'Panel open',
  }
  const rows = (Object.keys(labels) as State[]).map((state) => {
    const { step, stream, cpu } = results[state]
    const slower = { step: 100 * (step / absent.step - 1), stream: 100 * (stream / absent.stream - 1) }
    const share = isInstalled(state) ? results.shares[state].share : 0
    if (isInstalled(state)) {
      // Two hosts without the plugin differ by more than the target in a step's time, so the profile decides.
      report.atMost(`${labels[state]}, % of the host's busy time`, share, MOST_PERCENT_SLOWER)
      // Or the profile has missed our code, and would meet any target.
      report.atLeast(`${labels[state]}, % of samples found in our code`, share, LEAST_PERCENT_SEEN)
      report.atMost(`${labels[state]}, streaming, % slower`, slower.stream, MOST_PERCENT_SLOWER)
    }
    return {
      Plugin: labels[state],
      'A step, ms': step,
      'Step, % slower': slower.step,
      'Tokens a second': Math.round((1000 * CHUNKS) / stream),
      'Tokens, % slower': slower.stream,
      "Host's CPU for the turn, ms": cpu,
      "In our code, % of the host's busy time": share,
    }
  })
  report.table('The main agent', rows)
}

type State = 'absent' | 'control' | 'idle' | 'open'

const isInstalled = (state: State) => state === 'idle' || state === 'open'

function onHost<Result>(
  browser: Browser,
  state: State,
  use: (host: { turn(): ReturnType<typeof runTurn>; profiledTurn(): Promise<{ share: number }> }) => Promise<Result>,
) {
  const installed = isInstalled(state)
  return onStage(
    async (stage) => {
      const main = await liveSession(stage, 200)
      await using views = await openViews(browser, stage.dsh, main)
      if (installed) await post(stage.dsh, 'preload', { session: main.id })
      if (state === 'open') await views.openPanel()
      const turn = () => runTurn(stage, main, views.page)
      async function profiledTurn() {
        await probe(stage.dsh, 'startProfile')
        await turn()
        return { share: await probe(stage.dsh, 'pluginShare') }
      }
      return await use({ turn, profiledTurn })
    },
    { installed },
  )
}

/** Steps with a model that takes no time, which leaves nothing to hide behind, and then one long thought. */
async function runTurn({ dsh, model }: Stage, main: Session, page: Page) {
  model.reset()
  const step = (seed: number) => ({
    reasoning: generateProse(600, seed),
    tools: [{ name: 'read', args: { file_path: 'result-0-0.txt', limit: 5 + seed } }],
  })
  const thought = generateProse(CHUNKS * CHUNK_CHARS, 0).slice(0, CHUNKS * CHUNK_CHARS)
  const long = { ...step(STEPS), reasoning: thought, chunkSize: CHUNK_CHARS, paceMs: 1 }
  const ended = Promise.withResolvers<void>()
  model.script(main.id, ...Array.from({ length: STEPS }, (_, seed) => step(seed)), long, () => {
    ended.resolve()
    return 'Done.'
  })
  const before = await probe(dsh, 'cpuMs')
  await main.prompt('Go on.')
  // Polling for the end would take the host's time.
  await ended.promise
  await main.idle()
  const cpu = (await probe(dsh, 'cpuMs')) - before
  await settle(page)
  const at = (request: number) => model.requests(main.id)[request]?.at ?? Number.NaN
  // A garbage collection falls into some steps and not others, and would decide a mean.
  const gaps = Array.from({ length: STEPS }, (_, request) => at(request + 1) - at(request))
  return { step: median(gaps), stream: at(STEPS + 1) - at(STEPS), cpu }
}
