import { setTimeout } from 'node:timers/promises'
import type { Model, Session } from '@side-assistant/harness'
import { type CrowdedStage, onCrowdedStage, SCALES } from '../crowded-stage.ts'
import { lookAt } from '../host/look.ts'
import { probe } from '../host/probe.ts'
import { visit } from '../host/visit.ts'
import type { Report } from '../report.ts'
import { compare, RUNS } from '../runs.ts'
import { generateProse } from '../session/generate.ts'
import { shapedSessions } from '../session/shapes.ts'

/** Enough to last through the visits. */
const STEPS = 150
const WARM_UP_STEPS = 10
/** How long a session stays on screen once the header button has begun to read it. */
const STAY_MS = 400
const MOST_TIMES_AS_LONG = 1.1

/** One turn of the main agent while ten other sessions are visited in a row, on two hosts that take turns. */
export async function measureVisits(report: Report): Promise<void> {
  const rows = []
  for (const scale of SCALES) {
    const shaped = shapedSessions(scale)
    const results = await onCrowdedStage(shaped, false, (absent) =>
      onCrowdedStage(shaped, true, (installed) =>
        compare(RUNS, { absent: () => measure(absent, false), installed: () => measure(installed, true) }),
      ),
    )
    const dead = { turn: Number.NaN, visits: Number.NaN, cpu: Number.NaN }
    const { absent = dead, installed = dead } = results ?? {}
    const ratio = installed.turn / absent.turn
    report.atMost(
      `${scale}×, a turn beside ten visits, % of its time on DSH alone`,
      100 * ratio,
      100 * MOST_TIMES_AS_LONG,
    )
    rows.push({
      Size: `${scale}×`,
      'The turn on DSH alone, ms': absent.turn,
      'With the plugin, ms': installed.turn,
      'Times as long': ratio.toFixed(2),
      "Host's CPU time, times as much": (installed.cpu / absent.cpu).toFixed(2),
      'The visits last, ms': installed.visits,
    })
  }
  report.table('A turn beside ten visits', rows)
}

/** After a restart, so that every log has to be read. */
async function measure(stage: CrowdedStage, installed: boolean) {
  const { dsh, stored } = stage
  await dsh.restart()
  const main = await dsh.createSession({ files: { 'notes.txt': 'A line.\n'.repeat(STEPS) } })
  await runTurn(stage.model, main, WARM_UP_STEPS)
  async function visitAll(): Promise<number> {
    const start = performance.now()
    for (const { session } of stored) {
      await visit(dsh, session.id)
      await (installed ? lookAt(dsh, session.id, AbortSignal.timeout(STAY_MS)) : setTimeout(STAY_MS))
    }
    return performance.now() - start
  }
  const before = await probe(dsh, 'cpuMs')
  const [turn, visits] = await Promise.all([runTurn(stage.model, main, STEPS), visitAll()])
  const cpu = (await probe(dsh, 'cpuMs')) - before
  await dsh.stop()
  return { turn, visits, cpu }
}

/** The model takes no time, which leaves nothing to hide behind. */
async function runTurn(model: Model, main: Session, steps: number): Promise<number> {
  model.reset()
  const step = (_: unknown, at: number) => ({
    reasoning: generateProse(600, at),
    tools: [{ name: 'read', args: { file_path: 'notes.txt', offset: at + 1, limit: 1 } }],
  })
  const ended = Promise.withResolvers<number>()
  model.script(main.id, ...Array.from({ length: steps }, step), () => {
    ended.resolve(performance.now())
    return 'Done.'
  })
  const start = performance.now()
  await main.prompt('Go on.')
  const end = await ended.promise
  await main.idle()
  return end - start
}
