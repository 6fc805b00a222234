import { composeBriefing, hasBriefing, unreadableBriefing } from '../briefing/briefing.ts'
import { filesAndChecksOf } from '../briefing/files-and-checks.ts'
import type { Context } from '../context.ts'
import type { LiveTimeline } from '../live-timeline.ts'
import { hitsFor } from '../recall.ts'
import { subagentsOf } from '../subagents.ts'

/** Decides when one assistant is briefed: with each question, and whenever compacting its log has taken the briefing. */
export function createBriefer(context: Context, id: string, side: LiveTimeline) {
  const { host, registry, settings, timelines } = context
  let question = ''

  function compose(): Promise<string> {
    const { session, history = settings.current.history } = registry.get(id)
    const { mirrorMaxChars } = settings.current
    return timelines.use(session, async (live) => {
      await live.refresh()
      const { timeline: main, problem } = live
      if (problem !== undefined) return unreadableBriefing(problem)
      const [files, hits] = await Promise.all([
        filesAndChecksOf(host.disk, main),
        history === 'none' ? [] : hitsFor(main, question),
      ])
      const subagents = await subagentsOf(context, session, main)
      const { length: running } = host.runningSubagents(session)
      const jobs = [...(running > 0 ? [`subagents still running: ${running}`] : []), ...host.jobs(session)]
      return composeBriefing({ main, side: side.timeline, history, mirrorMaxChars, jobs, subagents, files, hits })
    })
  }

  const briefAgain = async () =>
    hasBriefing(side.timeline) ? undefined : `${await compose()}\nGo on with the user’s question above.`

  return {
    expect(next: string): void {
      question = next
    },
    async brief(hasQuestion: boolean): Promise<string | undefined> {
      if (hasQuestion) return compose()
      // After an answer, as opposed to a tool call, a message would only prolong the turn.
      return side.timeline.steps.at(-1)?.calls.length ? briefAgain() : undefined
    },
    briefAgain,
  }
}

export type Briefer = ReturnType<typeof createBriefer>
