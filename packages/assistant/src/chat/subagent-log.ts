import type { Subagent, Timeline } from '@side-assistant/progress'
import { Refusal } from '@side-assistant/protocol'
import type { Context } from '../context.ts'

/** How many logs are opened to find one by its task. */
const MOST_TRIED = 20

/** One in the foreground or in a job is not named in its parent's log, and is known by its task. */
async function sessionOf(
  { host, timelines }: Pick<Context, 'host' | 'timelines'>,
  session: string,
  main: Timeline,
  { id, step, task }: Subagent,
) {
  const children = await host.subagentSessions(session)
  // A fork has the history, and so the subagents, of another session.
  if (id && (step <= (main.inheritedSteps ?? 0) || children.some((child) => child.id === id))) return id
  const startedAt = main.steps[step - 1]?.startedAt ?? 0
  const candidates = children
    .filter(({ createdAt }) => createdAt >= startedAt)
    .sort((a, b) => a.createdAt - b.createdAt)
  for (const child of candidates.slice(0, MOST_TRIED)) {
    if (await timelines.use(child.id, ({ timeline }) => timeline.inputs.some(({ text }) => text === task)))
      return child.id
  }
  return undefined
}

/** Reads a main session, or the own log of its subagent with this number. No other session can be named. */
export function readRun<Result>(
  context: Pick<Context, 'host' | 'timelines'>,
  session: string,
  number: number | undefined,
  look: (timeline: Timeline) => Result | Promise<Result>,
): Promise<Result> {
  return context.timelines.readMain(session, async (main) => {
    if (number === undefined) return look(main)
    const subagent = main.subagents[number - 1]
    if (!subagent)
      throw new Refusal('not-found', `There is no subagent ${number}: the session has ${main.subagents.length}`)
    const child = await sessionOf(context, session, main, subagent)
    const missing = new Refusal('not-found', `Subagent ${number} has no log here. Step ${subagent.step} has its task.`)
    if (!child) throw missing
    return context.timelines.use(child, ({ timeline, problem }) => {
      if (problem !== undefined) throw missing
      return look(timeline)
    })
  })
}
