import { type Call, conclusionOf, oneLine, type Timeline, type Turn } from '@side-assistant/progress'
import { ledgerOf } from './ledger.ts'

export interface Alert {
  kind: 'waiting' | 'finished' | 'failed' | 'repeating' | 'polling'
  /** The same for as long as it is the same event, across reloads and restarts. */
  key: string
  /** The question, the last answer's conclusion, the call, or the error: else the turn's outcome, `subagent-lost` or `job-lost`. */
  text: string
  /** DSH's code for the error. */
  code?: string
}

/** What a host knows better than the log, which a restart leaves with work that never ends. */
export interface Running {
  hasRunningSubagents?(): boolean
  isJobRunning?(id: string): boolean
  /** When the host started. Work that was awaited before then has died with the last one. */
  startedAt?: number
}

const TEXT_CHARS = 200
/** An agent that is not back within this has finished for now. */
const REMINDER_MS = 60 * 60_000
/** Nobody waits for these to end. */
const SERVES =
  /\b(?:dev|serve|server|runserver|start|watch|preview|uvicorn|gunicorn|nodemon|flask run|compose up|tail -f)\b|\bwhile (?::|true)|(?:^|\s)vite\s*(?:$|-)/i

/** A job or reminder from before the user last spoke is not what that request waits for. A fork waits for none of its parent's. */
const firstOwnStep = ({ inputs, inheritedSteps = 0 }: Timeline) =>
  Math.max(inputs.findLast(({ human }) => human)?.step ?? 0, inheritedSteps + 1)

/** As the log has them. */
function awaitedJobs(timeline: Timeline, since: number) {
  return timeline.jobs.filter(
    ({ step, call }) =>
      call.state === 'running' &&
      step > (timeline.inheritedSteps ?? 0) &&
      (ledgerOf(timeline).entries.has(call) || (step >= since && !SERVES.test(call.command ?? ''))),
  )
}

const worksSince = ({ subagents }: Timeline, since: number) =>
  subagents.some(({ state, step, wokenAt = step }) => state === 'running' && wokenAt >= since)

const acts = ({ kind, name }: Call) => !/^(?:read|search|job)$/.test(kind) && name !== 'list_agents'

/** Where the last request starts for which the agent did more than look: "How is it going?" ends no wait. */
function firstWorkingStep({ inputs, steps, inheritedSteps = 0 }: Timeline): number {
  const acted = steps.findLast(({ calls }) => calls.some(acts))?.number ?? 0
  return Math.max(inputs.findLast(({ human, step }) => human && step <= acted)?.step ?? 0, inheritedSteps + 1)
}

/** What the agent was waiting for when its host ended, and will never hear of. */
function lostWork(timeline: Timeline, { endedAt = Infinity }: Turn, { startedAt = 0 }: Running = {}) {
  if (endedAt >= startedAt) return undefined
  const since = firstWorkingStep(timeline)
  if (worksSince(timeline, since)) return 'subagent-lost'
  return awaitedJobs(timeline, since).some(({ step }) => step >= since) ? 'job-lost' : undefined
}

/** What the agent will go on with by itself once its turn has ended. */
export function awaitedOf(
  timeline: Timeline,
  running: Running = {},
): 'subagent' | 'job' | 'reminder' | 'goal' | undefined {
  const { turns, reminders, goal, isGoalHalted, inheritedSteps = 0 } = timeline
  const { hasRunningSubagents = () => worksSince(timeline, inheritedSteps + 1), isJobRunning = () => true } = running
  const turn = turns.at(-1)
  if (turn?.outcome !== 'completed') return undefined
  const since = firstOwnStep(timeline)
  if (hasRunningSubagents()) return 'subagent'
  if (awaitedJobs(timeline, since).some(({ id }) => isJobRunning(id))) return 'job'
  const isSoon = (dueAt: number) => Math.abs(dueAt - (turn.endedAt ?? dueAt)) < REMINDER_MS
  if (reminders.some(({ step, dueAt }) => step >= since && isSoon(dueAt))) return 'reminder'
  return goal?.phase === 'active' && !isGoalHalted ? 'goal' : undefined
}

/** What deserves the user's attention now. Time plays no part: a long, silent test run is not stuck. */
export function alertOf(timeline: Timeline, running?: Running): Alert | undefined {
  const turn = timeline.turns.at(-1)
  const [wait] = timeline.waits
  if (!turn) return undefined
  if (wait) return { kind: 'waiting', key: `waiting ${wait.id}`, text: oneLine(wait.text || wait.toolName, TEXT_CHARS) }
  if (!turn.outcome) return stallIn(timeline, turn)
  // The user stopped it, and knows.
  if (turn.outcome === 'aborted' || turn.outcome === 'forked') return undefined
  if (turn.outcome !== 'completed') {
    return {
      kind: 'failed',
      key: `failed ${turn.number}`,
      text: oneLine(turn.error?.message ?? turn.outcome, TEXT_CHARS),
      ...(turn.error?.code && { code: turn.error.code }),
    }
  }
  const lost = lostWork(timeline, turn, running)
  if (lost) return { kind: 'failed', key: `failed ${turn.number}`, text: lost }
  const step = turn.steps.at(-1)
  if (!step || awaitedOf(timeline, running)) return undefined
  return { kind: 'finished', key: `finished ${turn.number}`, text: oneLine(conclusionOf(step), TEXT_CHARS) }
}

/** An agent that has gone this far without repeating itself has moved on. */
const RECENT_STEPS = 20

function stallIn(timeline: Timeline, turn: Turn): Alert | undefined {
  const stall = ledgerOf(timeline).stalls.current()
  const since = Math.max(turn.steps[0]?.number ?? Number.POSITIVE_INFINITY, timeline.steps.length - RECENT_STEPS)
  if (!stall || stall.kind === 'held' || stall.to < since) return undefined
  return { kind: stall.kind, key: `${stall.kind} ${stall.from}`, text: stall.text }
}
