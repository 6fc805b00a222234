import { randomUUID } from 'node:crypto'
import { post, sideChat, viewWhen } from '@side-assistant/harness'
import { probe } from '../host/probe.ts'
import { visit } from '../host/visit.ts'
import type { Report } from '../report.ts'
import { generateTurns } from '../session/generate.ts'
import { questionFor } from '../session/questions.ts'
import { seedSession, storeBeside } from '../session/seed.ts'
import { onStage, type Stage } from '../stage.ts'

const VISITS = [50, 100, 200]
const STEPS = 50
/** An assistant's record stays, and so does what DSH caches of its session. */
const MOST_KB_A_VISIT = 30

/** Visits cold sessions as the page does, and asks a new assistant in each. Memory is read after a full collection. */
export async function measureMemory(report: Report): Promise<void> {
  const without = await onStage((stage) => visitAll(stage, false), { installed: false })
  const rows = (await onStage((stage) => visitAll(stage, true))).map(({ visited, megabytes, agents }, index) => ({
    'Sessions visited': visited,
    'DSH alone, MB': without[index]?.megabytes ?? Number.NaN,
    'With a question in each, MB': megabytes,
    'Assistants still loaded': agents,
  }))
  const [half = 0, whole = Number.NaN] = rows
    .slice(-2)
    .map((row) => row['With a question in each, MB'] - row['DSH alone, MB'])
  report.atMost('Memory kept for each of the last 100 visits, kB', (1000 * (whole - half)) / 100, MOST_KB_A_VISIT)
  report.table('Host memory', rows)
}

async function visitAll({ dsh, model }: Stage, asks: boolean) {
  const first = await seedSession(dsh, generateTurns(5, 1))
  const ids = Array.from({ length: Math.max(...VISITS) }, () => `session-${randomUUID()}`)
  await storeBeside(dsh, first, ids, generateTurns(STEPS, 1))
  const readings = []
  for (const [index, id] of ids.entries()) {
    await visit(dsh, id)
    if (asks) {
      await Promise.all([viewWhen(dsh, `progress:${id}`), post(dsh, 'preload', { session: id })])
      await sideChat(dsh, { id }).ask(questionFor(index))
      model.reset()
    }
    if (!VISITS.includes(index + 1)) continue
    const agents = (await probe(dsh, 'liveSessions')).filter((live) => live.startsWith('side-')).length
    readings.push({ visited: index + 1, megabytes: await probe(dsh, 'memoryMb'), agents })
  }
  return readings
}
