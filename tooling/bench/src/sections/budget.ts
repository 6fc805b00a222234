import { post, sideChat, viewWhen } from '@side-assistant/harness'
import { type CrowdedStage, HEAP_MB, onCrowdedStage, SCALES } from '../crowded-stage.ts'
import { arrival } from '../host/arrival.ts'
import { probe, watchingLoop } from '../host/probe.ts'
import { visit } from '../host/visit.ts'
import type { Report } from '../report.ts'
import { median } from '../runs.ts'
import { shapedSessions } from '../session/shapes.ts'

const BUDGET_MB = 128
const LONGEST_STALL_MS = 50

/** Looks at ten sessions of real shapes, and asks in each about a hash. A host that dies has no figures, and misses. */
export async function measureBudget(report: Report): Promise<void> {
  const rows = []
  for (const scale of SCALES) {
    const shaped = shapedSessions(scale)
    const alone = (await onCrowdedStage(shaped, false, visitAll)) ?? Number.NaN
    const ours = await onCrowdedStage(shaped, true, askInAll)
    const { megabytes = Number.NaN, phases = [], found = 0, asking = [] } = ours ?? {}
    const longest = (key: 'stall' | 'stallCpu') => (ours ? Math.max(...phases.map((it) => it[key])) : Number.NaN)
    report.atLeast(`${scale}×, hosts that survive with the plugin`, ours ? 1 : 0, 1)
    report.atMost(`${scale}×, memory kept, MB`, megabytes - alone, BUDGET_MB)
    report.atMost(`${scale}×, longest stall, ms`, longest('stall'), LONGEST_STALL_MS)
    report.atLeast(`${scale}×, hashes found`, found, shaped.length)
    rows.push({
      Size: `${scale}×`,
      'DSH alone, MB': alone,
      'We add, MB': megabytes - alone,
      'Longest stall, ms': longest('stall'),
      'In CPU time, ms': longest('stallCpu'),
      'Question to request, ms': median(asking),
      'Hashes found': `${found} of ${shaped.length}`,
    })
  }
  report.table(`Ten sessions on a heap of ${HEAP_MB} MB`, rows)
}

async function visitAll({ dsh, stored }: CrowdedStage): Promise<number> {
  for (const { session } of stored) await visit(dsh, session.id)
  return probe(dsh, 'memoryMb')
}

/** DSH's own reading of a log is not timed. Memory is the most that is kept after any session. */
async function askInAll({ dsh, model, stored }: CrowdedStage) {
  const phases = []
  const asking = []
  let found = 0
  let megabytes = 0
  for (const { session, id } of stored) {
    await visit(dsh, session.id)
    const look = () => Promise.all([post(dsh, 'preload', { session: session.id }), viewWhen(dsh, `run:${session.id}`)])
    phases.push(await watchingLoop(dsh, look))
    const chat = sideChat(dsh, session)
    const request = arrival(model, 'side')
    const question = await watchingLoop(dsh, () => Promise.all([request, chat.send(`Which tag is ${id.slice(0, 7)}?`)]))
    phases.push(question)
    asking.push(question.ms)
    if ((await request).text.includes(id)) found++
    await chat.idle()
    model.reset()
    megabytes = Math.max(megabytes, await probe(dsh, 'memoryMb'))
  }
  return { megabytes, phases, asking, found }
}
