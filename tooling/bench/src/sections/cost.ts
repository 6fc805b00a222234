import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { createPrefixCache, type ModelRequest, type Session, sideChat } from '@side-assistant/harness'
import { fork } from '../host/fork.ts'
import type { Report } from '../report.ts'
import { sizeOf } from '../request-size.ts'
import { medians, RUNS } from '../runs.ts'
import { generateProse, generateTurns, type ScriptTurn, STEPS_PER_TURN } from '../session/generate.ts'
import { playTurn } from '../session/play.ts'
import { QUESTIONS } from '../session/questions.ts'
import { seedSessions } from '../session/seed.ts'
import { onStage, type Stage } from '../stage.ts'

const CACHE_DISCOUNT = 50
const CHARS_PER_TOKEN = 4
const ANSWER_CHARS = 600

const FIGURES = {
  first: 'First request',
  warm: 'Cost, cache warm',
  cold: 'Cost, cache cold at first',
  disk: 'Disk after two questions, bytes',
}
/** At 200 steps, the most that ours may be of the fork's. */
const SHARES = { warm: 1, cold: 1 / 25, disk: 1 / 10 }

/** Four questions with five main steps between them, put to an assistant and to one fork of the same session. */
export async function measureCost(report: Report): Promise<void> {
  const rows = []
  for (const steps of [5, 200, 2000]) {
    const runs = await onStage((stage) => askInEach(stage, steps))
    const ours = medians(runs.map((run) => run.ours))
    const forked = medians(runs.map((run) => run.forked))
    for (const [key, figure] of Object.entries(FIGURES) as [keyof typeof FIGURES, string][]) {
      const share = (100 * ours[key]) / forked[key]
      rows.push({ Steps: steps, Figure: figure, Ours: ours[key], Fork: forked[key], 'Ours, % of fork': share })
      // Or its requests or files were not found, and would meet any target.
      report.atLeast(`${figure}, ${steps} steps, ours`, ours[key], 1)
      if (steps === 200 && key !== 'first') report.atMost(`${figure}, % of the fork's`, share, 100 * SHARES[key])
    }
  }
  report.table('Cost and disk', rows)
}

async function askInEach(stage: Stage, steps: number) {
  const length = steps + (QUESTIONS.length - 1) * STEPS_PER_TURN
  const scripts = Array.from({ length: RUNS }, (_, seed) => generateTurns(length, seed + 1))
  const played = scripts.map((turns) => turns.splice(-QUESTIONS.length))
  const mains = await seedSessions(stage.dsh, scripts)
  return Array.fromAsync(mains, (main, run) => askBoth(stage, main, played[run] ?? []))
}

async function askBoth({ dsh, model }: Stage, main: Session, turns: ScriptTurn[]) {
  model.reset()
  const chat = sideChat(dsh, main)
  let forked: Awaited<ReturnType<typeof fork>> | undefined
  let disk: number[] = []
  for (const [round, turn] of turns.entries()) {
    await playTurn(model, main, turn)
    forked ??= await fork(dsh, main)
    // After the main turn, which gives DSH the time to write the second answers.
    if (round === 2) disk = await Promise.all([chat.assistant, forked.id].map((id) => bytesOf(dsh.home, id)))
    for (const id of [chat.assistant, forked.id]) model.script(id, generateProse(ANSWER_CHARS, round))
    for (const asked of [chat, forked]) await asked.ask(QUESTIONS[round] ?? '')
  }
  const figuresOf = (id = '', bytes = Number.NaN) => {
    const own = model.requests(({ sessionId }) => sessionId === id)
    const first = sizeOf(model.requests(id)[0])
    return { first, warm: costOf(id, model.requests()), cold: costOf(id, own), disk: bytes }
  }
  return { ours: figuresOf(chat.assistant, disk[0]), forked: figuresOf(forked?.id, disk[1]) }
}

/** What one session's requests cost at a provider that has seen all of `requests`, and no others. */
function costOf(id: string, requests: ModelRequest[]): number {
  const usageOf = createPrefixCache()
  let tokens = 0
  for (const request of requests) {
    const { promptTokens, cachedTokens } = usageOf(request)
    if (request.sessionId === id) tokens += promptTokens - cachedTokens + cachedTokens / CACHE_DISCOUNT
  }
  return Math.round(tokens * CHARS_PER_TOKEN)
}

/** The files named by a chat's id: its compressed log, DSH's cache of it and, for an assistant, our record and lock. */
async function bytesOf(home: string, id: string): Promise<number> {
  let bytes = 0
  for (const folder of ['sessions', 'storages', 'side-assistant']) {
    for (const path of await readdir(join(home, folder), { recursive: true })) {
      const file = path.includes(id) ? await stat(join(home, folder, path)) : undefined
      if (file?.isFile()) bytes += file.size
    }
  }
  return bytes
}
