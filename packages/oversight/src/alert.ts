import { conclusionOf, type Job, oneLine, type Timeline, type Turn } from '@side-assistant/progress'
import { ledgerOf } from './ledger.ts'

export interface Alert {
  kind: 'waiting' | 'finished' | 'failed' | 'repeating' | 'polling'
  /** The same for as long as it is the same event, across reloads and restarts. */
  key: string
  /** The question, the last answer's conclusion, the error or the call. */
  text: string
}

/** What a host knows better than the log, which a restart leaves with work that never ends. */
export interface Running {
  hasRunningSubagents?(): boolean
  isJobRunning?(id: string): boolean
}

const TEXT_CHARS = 200
/** An agent that is not back within this has finished for now. */
const REMINDER_MS = 60 * 60_000
/** Nobody waits for these to end. */
const SERVES =
  /\b(?:dev|serve|server|runserver|start|watch|preview|uvicorn|gunicorn|nodemon|flask run|compose up|tail -f)\b|\bwhile (?::|true)|(?:^|\s)vite\s*(?:$|-)/i

/** What the agent will go on with by itself once its turn has ended. */
export function awaitedOf(
  timeline: Timeline,
  running: Running = {},
): 'subagent' | 'job' | 'reminder' | 'goal' | undefined {
  const { turns, subagents, jobs, reminders, goal, isGoalHalted } = timeline
  const { hasRunningSubagents = () => subagents.some(({ state }) => state === 'running'), isJobRunning = () => true } =
    running
  const turn = turns.at(-1)
  if (turn?.outcome !== 'completed') return undefined
  // A job or reminder from before the user last spoke is not what that request waits for.
  const since = timeline.inputs.findLast(({ human }) => human)?.step ?? 0
  const isAwaited = ({ id, step, call }: Job) =>
    call.state === 'running' &&
    (ledgerOf(timeline).entries.has(call) || (step >= since && !SERVES.test(call.command ?? ''))) &&
    isJobRunning(id)
  if (hasRunningSubagents()) return 'subagent'
  if (jobs.some(isAwaited)) return 'job'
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
    }
  }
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
