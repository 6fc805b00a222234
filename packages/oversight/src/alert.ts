import { type Call, conclusionOf, describeCall, oneLine, type Timeline, type Turn } from '@side-assistant/progress'
import type { Alert } from '@side-assistant/protocol'

const TEXT_CHARS = 200
const REPEATS = 3
/** Failures further apart than this are not one loop, and the search stays short in a turn of any length. */
const RECENT_STEPS = 20

/** What deserves the user's attention now. Time plays no part: a long, silent test run is not stuck. */
export function alertOf(timeline: Timeline, { hasRunningSubagents = (): boolean => false } = {}): Alert | undefined {
  const turn = timeline.turns.at(-1)
  const [wait] = timeline.waits
  if (!turn) return undefined
  if (wait) return { kind: 'waiting', key: `waiting ${wait.id}`, text: oneLine(wait.text || wait.toolName, TEXT_CHARS) }
  if (!turn.outcome) return repeatedFailureOf(turn)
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
  // Under an active goal, or when a subagent reports, DSH starts the next turn by itself.
  if (!step || hasRunningSubagents() || timeline.goal?.phase === 'active') return undefined
  return { kind: 'finished', key: `finished ${turn.number}`, text: oneLine(conclusionOf(step), TEXT_CHARS) }
}

/** Failing in a new way after an edit is progress, and starts the count again. */
function repeatedFailureOf(turn: Turn): Alert | undefined {
  const calls = turn.steps.slice(-RECENT_STEPS).flatMap((step) => step.calls)
  if (!calls.some(({ result }) => result?.failed)) return undefined
  const streaks = new Map<string, { call: Call; count: number; edits: number }>()
  let edits = 0
  for (const call of calls) {
    if (!call.result) continue
    if (call.result.diffs) edits++
    const key = `${call.name} ${call.identity ?? call.arguments}`
    const earlier = streaks.get(key)
    const progressed = earlier && earlier.edits < edits && !failedAlike(earlier.call, call)
    streaks.delete(key)
    if (call.result.failed) streaks.set(key, { call, edits, count: earlier && !progressed ? earlier.count + 1 : 1 })
  }
  const call = [...streaks.values()].findLast(({ count }) => count >= REPEATS)?.call
  const text = call && `${call.name} ${describeCall(call, TEXT_CHARS)}`
  return text ? { kind: 'repeating', key: `repeating ${turn.number} ${text}`, text } : undefined
}

/** Timings differ from run to run. */
const DURATION = /\d+:\d\d:\d\d|\d[\d.]{0,20} ?m?s\b|duration_ms:? [\d.]+/g
const gistOf = (call: Call) => call.result?.text.slice(-2000).replace(DURATION, '').slice(-1000)
const failedAlike = (first: Call, second: Call) => gistOf(first) === gistOf(second)
