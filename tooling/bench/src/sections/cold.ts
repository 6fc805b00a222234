import { type Dsh, ensureProgram, post, RC8, type Session, sideChat, viewWhen } from '@side-assistant/harness'
import { arrival } from '../host/arrival.ts'
import { fork } from '../host/fork.ts'
import { watchingLoop } from '../host/probe.ts'
import { read, visit } from '../host/visit.ts'
import type { Report } from '../report.ts'
import { medians, RUNS, repeat } from '../runs.ts'
import { generateTurns } from '../session/generate.ts'
import { QUESTIONS } from '../session/questions.ts'
import { seedSession } from '../session/seed.ts'
import { onStage, type Stage } from '../stage.ts'

const LONGEST_STALL_MS = 50
/** Beyond this a fork has to be compacted several times before it can be asked. */
const MOST_FORKED_STEPS = 2000

const PHASES = {
  view: "DSH's chat view reads the log",
  panel: 'The panel opens',
  question: 'First question, to its request',
  forked: 'Fork and prompt, to its request',
}

type Open = (dsh: Dsh, sessionId: string) => Promise<unknown>

/** The page of 0.2 wakes the agent of a session that it shows, and we read a live session in another way. */
const waysToOpen = (release: string): Record<string, Open> =>
  release === RC8 ? { Asleep: read } : { Asleep: read, 'Woken by the page': visit }

/** A stored session, just after a restart, with nothing read ahead. */
export async function measureCold(report: Report): Promise<void> {
  const rows = []
  for (const [state, open] of Object.entries(waysToOpen((await ensureProgram()).release))) {
    for (const steps of [200, 2000, 20_000]) {
      const runs = await onStage(async (stage) => {
        const main = await seedSession(stage.dsh, generateTurns(steps, 1))
        return repeat(RUNS, async (run) => {
          if (run > 0) await stage.dsh.restart()
          return measure(stage, main, steps, open)
        })
      })
      for (const [key, phase] of Object.entries(PHASES) as [keyof typeof PHASES, string][]) {
        const { ms, stall, stallCpu } = medians(runs.flatMap((run) => run[key] ?? []))
        if (ms === undefined) continue
        rows.push({
          'Main agent': state,
          Steps: steps,
          Phase: phase,
          'Takes, ms': ms,
          'Longest stall, ms': stall,
          'In CPU time, ms': stallCpu,
        })
        if (key === 'panel' || key === 'question')
          report.atMost(`${state}, ${phase}, ${steps} steps, stall`, stall, LONGEST_STALL_MS)
      }
    }
  }
  report.table('A cold session', rows)
}

/** In the order that a user causes them: the panel's button is in the header of DSH's view. */
async function measure({ dsh, model }: Stage, main: Session, steps: number, open: Open) {
  model.reset()
  const view = await watchingLoop(dsh, () => open(dsh, main.id))
  const panel = await watchingLoop(dsh, () =>
    Promise.all([
      viewWhen(dsh, `progress:${main.id}`),
      viewWhen(dsh, `run:${main.id}`),
      post(dsh, 'catalog', { session: main.id }),
    ]),
  )
  const chat = sideChat(dsh, main)
  const question = await watchingLoop(dsh, () => Promise.all([arrival(model, 'side'), chat.send(QUESTIONS[1])]))
  await chat.idle()
  const askFork = () => Promise.all([arrival(model, 'main'), fork(dsh, main).then(({ send }) => send(QUESTIONS[1]))])
  return { view, panel, question, forked: steps > MOST_FORKED_STEPS ? undefined : await watchingLoop(dsh, askFork) }
}
