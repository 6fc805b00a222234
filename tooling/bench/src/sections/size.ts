import { gate, type ModelRequest, type Session, sideChat } from '@side-assistant/harness'
import type { Report } from '../report.ts'
import { sizeOf } from '../request-size.ts'
import { generateProse, generateTurns, type ScriptTurn } from '../session/generate.ts'
import { playTurn, repliesFor } from '../session/play.ts'
import { QUESTIONS } from '../session/questions.ts'
import { seedSession } from '../session/seed.ts'
import { onStage, type Stage } from '../stage.ts'

/** Less is a briefing that is missing or says that the session cannot be read, and would meet any target. */
const LEAST_CHARS = 1000

type Work = (stage: Stage, main: Session, turn: ScriptTurn) => Promise<() => Promise<void>>

/** Each runs five steps, and returns what lets the agent finish. */
const STATES: Record<string, Work> = {
  async Idle({ model }, main, turn) {
    await playTurn(model, main, turn)
    return main.idle
  },
  async 'Mid-thought, with 12 todos and a goal'({ model }, main, turn) {
    const replies = await repliesFor(main, turn)
    const todos = Array.from({ length: 12 }, (_, index) => ({
      content: generateProse(100, index + turn.prompt.join('').length),
      status: index === 0 ? 'in_progress' : 'pending',
    }))
    replies[0]?.tools.push(
      { name: 'todo_write', args: { todos } },
      { name: 'create_goal', args: { objective: generateProse(400, 1), max_goal_rounds: 1 } },
    )
    const hold = gate()
    model.script(main.id, ...replies.slice(0, -1), { reasoning: [generateProse(3000, 2), hold], text: 'Done.' })
    await main.prompt(turn.prompt.join(' '))
    await hold.reached
    return async () => {
      hold.release()
      await main.idle()
    }
  },
}

/** All that the model reads in the first request, and what a follow-up adds after five more steps. */
export async function measureSize(report: Report): Promise<void> {
  const rows = []
  for (const steps of [5, 200, 2000]) {
    for (const [state, work] of Object.entries(STATES)) {
      const { first, briefing, sent, added, least, main } = await onStage((stage) => measure(stage, steps, work))
      rows.push({
        Steps: steps,
        'Main agent': state,
        'First request': first,
        'Of that, briefing': briefing,
        'Follow-up adds': added,
        "Main agent's request": main,
        'First request, as sent': sent,
      })
      report.atMost(`First briefing, ${steps} steps, ${state}`, briefing, 24_000)
      report.atMost(`Follow-up, ${steps} steps, ${state}`, added, 6000)
      report.atLeast(`The smallest briefing or follow-up, ${steps} steps, ${state}`, least, LEAST_CHARS)
    }
  }
  report.table('Request size', rows)
}

async function measure(stage: Stage, steps: number, work: Work) {
  const { dsh, model } = stage
  const turns = generateTurns(steps + 5, 1)
  const played = turns.splice(-2)
  const main = await seedSession(dsh, turns)
  const chats = [QUESTIONS.slice(0, 2), QUESTIONS.slice(2)].map((questions) => ({
    chat: sideChat(dsh, main),
    questions,
    requests: [] as ModelRequest[],
  }))
  for (const [round, turn] of played.entries()) {
    const finish = await work(stage, main, turn)
    for (const { chat, questions, requests } of chats) {
      const request = model.next('side')
      await chat.ask(questions[round] ?? '')
      requests.push(await request)
    }
    await finish()
  }
  type Figure = (requests: ModelRequest[]) => number
  const each = (of: Figure) => chats.map(({ requests }) => of(requests))
  const largest = (of: Figure) => Math.max(...each(of))
  const briefing: Figure = ([first]) =>
    first?.messages.find(({ text }) => text.startsWith('<briefing'))?.text.length ?? Number.NaN
  const added: Figure = ([first, second]) => sizeOf(second) - sizeOf(first)
  return {
    first: largest(([first]) => sizeOf(first)),
    briefing: largest(briefing),
    sent: largest(([first]) => first?.raw.length ?? Number.NaN),
    added: largest(added),
    least: Math.min(...each(briefing), ...each(added)),
    main: sizeOf(model.requests(main.id).at(-1)),
  }
}
