import { type BriefOptions, briefInSlices, FIRST_CHARS, unreadableBriefing } from '@side-assistant/briefing'
import type { Timeline } from '@side-assistant/progress'
import type { Subject } from '@side-assistant/protocol'
import { maskInSlices } from '@side-assistant/secrets'
import type { LookAhead } from '../briefing/disk-facts.ts'
import { goesWithout, TRIALS, type Trial } from '../chat-log/refusals.ts'
import { briefingsAmong } from '../chat-log/sent-briefings.ts'
import { sightOf } from '../chat-log/sight.ts'
import type { Context } from '../context.ts'
import { resultOf } from '../pacing/result-of.ts'
import type { LiveTimeline } from '../timelines/live-timeline.ts'
import { concealing, matchesFor } from '../timelines/recall.ts'
import { runningIn } from '../timelines/running.ts'
import { subagentsOf } from '../timelines/subagents.ts'
import { remediesFor } from './remedies.ts'
import { fitted, type ModelRoom } from './room.ts'

/** A request for approval that is longer than this loses its middle. */
const REQUEST_CHARS = 400_000
/** Where a transcript or a request to explain does not fit, the rest of the briefing keeps this share. */
const SHARE_BESIDE_VERBATIM = 0.3

export interface Asking {
  text: string
  subject?: Subject
  room: ModelRoom
  lookAhead: LookAhead
}

function briefWithin(room: ModelRoom, main: Timeline, options: BriefOptions, mirrorMaxChars: number) {
  const request = options.subject?.kind === 'request' ? REQUEST_CHARS : 0
  const transcript = options.history === 'transcript' ? mirrorMaxChars : 0
  const verbatim = request + transcript
  return fitted(room, verbatim > 0 ? 'verbatimBriefing' : 'briefing', FIRST_CHARS + verbatim, (chars) => {
    const maxChars = Math.ceil(Math.min(FIRST_CHARS, Math.max(chars - verbatim, chars * SHARE_BESIDE_VERBATIM)))
    const transcriptChars = Math.floor(Math.min(transcript, (chars - maxChars) / (request > 0 ? 2 : 1)))
    const requestChars = request > 0 ? chars - maxChars - transcriptChars : 0
    return resultOf(briefInSlices(main, { ...options, maxChars, transcriptChars, requestChars }))
  })
}

/** Decides when one assistant is briefed: with each question, and whenever compaction or a refusal has taken the briefing. */
export function createBriefer(
  context: Pick<Context, 'host' | 'registry' | 'settings' | 'timelines'>,
  id: string,
  side: LiveTimeline,
  asking: () => Asking,
) {
  const { host, registry, settings, timelines } = context

  const visible = () => briefingsAmong(sightOf(side.timeline).inputs)

  function compose(earlier = visible()): Promise<string> {
    const { session, history = settings.current.history } = registry.get(id)
    const { text: question, subject, room, lookAhead } = asking()
    return timelines.use(session, async (live) => {
      await live.refresh()
      const { timeline: main, problem } = live
      if (problem !== undefined) return unreadableBriefing(problem)
      const [files, hits, subagents, mask] = await Promise.all([
        lookAhead(main),
        subject || history === 'none' ? [] : matchesFor(main, question),
        subagentsOf(context, session, main),
        concealing(main),
      ])
      const { length: working } = host.runningSubagents(session)
      const jobs = [...(working > 0 ? [`subagents still running: ${working}`] : []), ...host.jobs(session)]
      const facts = { ...files, subagents, jobs, running: runningIn(context, session), now: Date.now() }
      const options = { question, subject, history, earlier, hits, host: facts }
      return resultOf(maskInSlices(await briefWithin(room, main, options, settings.current.mirrorMaxChars), mask))
    })
  }

  const briefAgain = async () =>
    visible().length > 0 ? undefined : `${await compose()}\nGo on with the user’s question above.`

  async function briefingFor(trial: Trial): Promise<string> {
    if (goesWithout(trial, 'briefing')) return unreadableBriefing('the provider refuses its latest text')
    const { inputs, untried } = sightOf(side.timeline)
    return compose(trial === 'history' ? [] : briefingsAmong(inputs.filter((input) => !untried.includes(input))))
  }

  return {
    async brief(hasQuestion: boolean): Promise<string | undefined> {
      if (hasQuestion) return compose()
      // After an answer, as opposed to a tool call, a message would only prolong the turn.
      return side.timeline.steps.at(-1)?.calls.length ? briefAgain() : undefined
    },
    async recover(code: string | undefined, hostRetries: () => Promise<boolean>) {
      for (const remedy of remediesFor(side.timeline, code)) {
        if (remedy !== 'compact') return { text: `${await briefingFor(remedy)}\n${TRIALS[remedy]}` }
        if (await hostRetries()) return { text: await briefAgain() }
      }
      return undefined
    },
  }
}
