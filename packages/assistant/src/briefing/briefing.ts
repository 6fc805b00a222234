import { oneLine, type Timeline } from '@side-assistant/progress'
import type { HistoryMode, SubagentRow } from '@side-assistant/protocol'
import type { Hit } from '@side-assistant/recall'
import { digest, transcript } from '@side-assistant/summary'
import { cursorOf, isBriefing, openingOf } from './cursor.ts'
import type { FilesAndChecks } from './files-and-checks.ts'
import { describeLatestSteps, LATEST_MESSAGES, messagesSince } from './latest-steps.ts'
import { describeMatches } from './matches.ts'
import { section } from './quote.ts'
import { describeState } from './state.ts'

/**
 * In characters. `work` is for the history and the steps together; the state takes up to `state` of it.
 * The transcript has a budget of its own.
 */
const BUDGET = {
  first: { work: 3800, history: 2000, state: 600, matches: 2500 },
  later: { work: 1700, history: 300, state: 900, matches: 600 },
}
const LATEST_STEPS = 5
/** A later briefing's history gains this for each step past the usual gap, up to the first briefing's budget. */
const CATCH_UP = { usualSteps: 6, charsPerStep: 200 }

export interface BriefingRequest {
  main: Timeline
  /** The assistant's own timeline, which tells what it has been sent. */
  side: Timeline
  history: HistoryMode
  mirrorMaxChars: number
  jobs: string[]
  subagents: SubagentRow[]
  files: FilesAndChecks
  /** What recall finds for the question, best first. */
  hits: Hit[]
}

/** The hidden message ahead of a question: everything on the first, and afterwards only what changed. */
export function composeBriefing({
  main,
  side,
  history,
  mirrorMaxChars,
  jobs,
  subagents,
  files,
  hits,
}: BriefingRequest): string {
  const sent = sentBriefings(side, main, history)
  const last = sent.at(-1)?.cursor
  const from = last ? last.step + (last.unfinished ? 0 : 1) : 1
  const news = main.steps.length - from + 1
  const budget = last ? BUDGET.later : BUDGET.first

  const gained = Math.max(news - CATCH_UP.usualSteps, 0) * CATCH_UP.charsPerStep
  const historyChars = Math.min(budget.history + gained, BUDGET.first.history)

  let past = ''
  let latest = Math.min(news, LATEST_STEPS)
  if (history === 'transcript') {
    if (news > 0) past = transcript(main, { maxChars: mirrorMaxChars, from })
    // The transcript has all but the reasoning, which matters most for the newest step.
    latest = Math.min(news, 1)
  } else if (history === 'digest' && (news > latest || messagesSince(main, from).length > LATEST_MESSAGES)) {
    past = digest(main, { maxChars: historyChars, from, onlyFiles: files.changes.files.map(({ path }) => path) })
  }

  const current = section('state', describeState(main, jobs, subagents, files))
  const state = sent.findLast(({ text }) => text.includes('\n<state>\n'))?.text.includes(current) ? '' : current
  const room = budget.work - Math.min(past.length, budget.history) - Math.min(state.length, budget.state)
  const told = section('history', past) + section('steps', describeLatestSteps(main, latest, room))
  const matches = describeMatches(hits, budget.matches, [told, ...sent.map(({ text }) => text)])
  const body = told + section('matches', matches) + state
  return `${openingOf(main, last ? undefined : history)}${body || 'Nothing has changed.\n'}</briefing>`
}

export function unreadableBriefing(problem: string): string {
  const notice = `The main session cannot be read now (${oneLine(problem, 300)}).`
  return `<briefing unreadable>\n${section('state', notice)}Tell the user so. You do not know what the main agent has done or is doing; an earlier briefing may be out of date.\n</briefing>`
}

/** Whether the model can still see a briefing; compacting its own log takes them away. */
export const hasBriefing = (side: Timeline): boolean => side.inputs.findLastIndex(isBriefing) >= side.compactedInputs

/** The briefings that the model can still see, from the last one that stood alone; none if it must start over. */
function sentBriefings(side: Timeline, main: Timeline, history: HistoryMode) {
  const visible = side.inputs.slice(side.compactedInputs).filter(isBriefing)
  const briefings = visible.map((input) => ({ text: input.text, cursor: cursorOf(input) }))
  const start = briefings.findLastIndex(({ cursor }) => cursor?.history)
  const last = briefings.at(-1)?.cursor
  // A crash can take the main session's last steps with it.
  const holds = last !== undefined && last.step <= main.steps.length
  return holds && briefings[start]?.cursor?.history === history ? briefings.slice(start) : []
}
