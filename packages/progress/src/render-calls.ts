import { describeCall } from './arguments.ts'
import { shareBudget } from './share-budget.ts'
import { clipEnd, clipMiddle, oneLine } from './text.ts'
import type { Call } from './timeline.ts'

/** A shorter line names a call but tells nothing about it. */
const MIN_LINE_CHARS = 60
const MIN_GLIMPSE_CHARS = 12

/** `running`, `ok`, `rejected`, `stopped`, `failed` or `failed, exit N`. */
export function outcomeOf({ state, result, exitCode = result?.exitCode }: Call): string {
  if (state === 'passed' && !result?.failed) return 'ok'
  if (state !== 'passed' && state !== 'failed') return state
  return exitCode ? `failed, exit ${exitCode}` : 'failed'
}

/** One line of at most `maxChars`: the tool, its arguments, the outcome, and both ends of the result. */
export function renderCall(call: Call, maxChars: number): string {
  const name = oneLine(call.name, MIN_LINE_CHARS)
  const outcome = ` → ${outcomeOf(call)}`
  const result = oneLine(call.result?.text ?? '', maxChars, clipMiddle)
  const subject = describeCall(call, maxChars)
  const room = maxChars - name.length - outcome.length - (subject ? ' '.length : 0) - (result ? ': '.length : 0)
  const [subjectRoom = 0, resultRoom = 0] = shareBudget([subject.length, result.length], room)
  const glimpse = resultRoom >= Math.min(result.length, MIN_GLIMPSE_CHARS) ? clipMiddle(result, resultRoom) : ''
  const shown = clipEnd(subject, glimpse ? subjectRoom : room)
  return clipEnd(`${name}${shown && ` ${shown}`}${outcome}${glimpse && `: ${glimpse}`}`, maxChars)
}

const urgencyOf = ({ result }: Call) => (!result ? 2 : result.failed ? 1 : 0)

/** A line per call, each led by a line break. Short of room, running and failed calls stay, then the latest. */
export function renderCalls(calls: Call[], maxChars: number): string {
  const fitting = Math.max(1, Math.floor(maxChars / MIN_LINE_CHARS))
  const kept = new Set(calls.toSorted((a, b) => urgencyOf(a) - urgencyOf(b)).slice(-fitting))
  const shown = calls.filter((call) => kept.has(call))
  const rest = shown.length < calls.length ? `\n- and ${calls.length - shown.length} more` : ''
  const room = maxChars - rest.length - shown.length * '\n- '.length
  const claims = shown.map((call) => renderCall(call, room).length)
  const shares = shareBudget(claims, room)
  const lines = shown.map((call, index) => `\n- ${renderCall(call, shares[index] ?? 0)}`)
  return clipEnd(lines.join('') + rest, maxChars)
}
