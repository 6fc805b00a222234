import { type Call, describeCall, type Outcome, type Step } from '@side-assistant/progress'
import { BROKE } from './checks/signs.ts'
import type { Reading } from './reading.ts'
import { isActive, subjectOf } from './shell/roles.ts'

export interface Stall {
  from: number
  to: number
  /** `repeating`: it fails alike again and again. `polling`: it reads a silent job. `held`: one step took very long. */
  kind: 'repeating' | 'polling' | 'held'
  /** The first of the calls, or the one that held the step. */
  text: string
}

interface Streak {
  from: number
  to: number
  count: number
  call: Call
  edits: number
  errors: Set<string>
  text: string
  stall?: Stall
}

const TIMES = 3
/** Failures further apart than this are not one loop. */
const GAP_STEPS = 20
const TEXT_CHARS = 200
const HELD_MS = 10 * 60_000
/** Checks, installs and other programs can be slow by nature. */
const SLOW_HELD_MS = 60 * 60_000

const ERROR_LINE = /error|fail|panic|assert|exception|not found|cannot|denied|conflict|[✗✘×]|错误|失败/i
/** Timings, addresses and line numbers differ from run to run. */
const VOLATILE =
  /\d{1,20}:\d\d:\d\d|\d[\d.]{0,20} ?m?s\b|duration_ms:? [\d.]+|0x[0-9a-f]+|[(:]\d+[,:]\d+\)?|(?<=\.\w{1,4}):\d+/g

function errorsIn(output: string): Set<string> {
  const lines = output
    .slice(-8000)
    .split('\n')
    .map((line) => line.slice(0, 300).replace(VOLATILE, '').trim())
  const errors = lines.filter((line) => ERROR_LINE.test(line) && line.includes(' ') && !BROKE.test(line))
  return new Set(errors.length > 0 || BROKE.test(output.slice(-32_000)) ? errors : [lines.join('\n').slice(-1000)])
}

/** Unless it shows progress: mostly new errors, or fewer from the same command. A filter can hide them all. */
function failsAlike(earlier: Streak, call: Call, errors: Set<string>, edits: number): boolean {
  const isRepeat = earlier.call.identity === call.identity
  if (call.kind === 'edit' || (isRepeat && earlier.edits === edits)) return true
  const fewest = Math.min(errors.size, earlier.errors.size)
  if (fewest > 0 && isRepeat && errors.size < earlier.errors.size) return false
  return 2 * [...errors].filter((line) => earlier.errors.has(line)).length >= fewest
}

const textOf = (call: Call) => `${call.name} ${describeCall(call, TEXT_CHARS)}`

/** Finds where a run went in circles or stood still. */
export class Stalls {
  readonly all: Stall[] = []
  readonly #streaks = new Map<string, Streak>()
  #latest: { key: string; stall: Stall } | undefined
  #edits = 0

  /** The latest stall, unless the agent has got out of it. */
  current(): Stall | undefined {
    const latest = this.#latest
    return latest && this.#streaks.get(latest.key)?.stall === latest.stall ? latest.stall : undefined
  }

  #repeat(key: string, { call, at }: Outcome, output: string, kind: Stall['kind'] = 'repeating', subject = call): void {
    const errors = errorsIn(output)
    const earlier = this.#streaks.get(key)
    if (earlier?.call === call) return
    const goesOn = earlier && at - earlier.to <= GAP_STEPS && failsAlike(earlier, call, errors, this.#edits)
    const start = goesOn ? earlier : { from: at, count: 0, text: textOf(subject) }
    const streak: Streak = { ...start, to: at, count: start.count + 1, call, edits: this.#edits, errors }
    this.#streaks.set(key, streak)
    if (streak.count < TIMES) return
    if (!streak.stall) {
      streak.stall = { from: streak.from, to: at, kind, text: streak.text }
      this.all.push(streak.stall)
    }
    streak.stall.to = at
    this.#latest = { key, stall: streak.stall }
  }

  noteTool(outcome: Outcome, polled?: Call): void {
    const { kind, name, state, paths, result, job, isEmptyPoll } = outcome.call
    if (result?.diffs) this.#edits++
    if (name === 'job_output') {
      if (isEmptyPoll) this.#repeat(`job ${job}`, outcome, '', 'polling', polled)
      else this.#streaks.delete(`job ${job}`)
      return
    }
    const key = `${kind === 'edit' ? paths[0] : name}`
    const streak = this.#streaks.get(key)
    // An edit elsewhere in the file does not end the struggle with one place, until that has become a stall.
    if (state === 'passed' && (kind !== 'edit' || streak?.stall)) this.#streaks.delete(key)
    else if (state === 'failed' && kind !== 'read' && kind !== 'search') this.#repeat(key, outcome, result?.text ?? '')
  }

  noteShell(outcome: Outcome, { checks, actions, commands, output, suspects, culprit }: Reading): void {
    const { state, call } = outcome
    if (state !== 'running') this.#streaks.delete(`job ${call.job}`)
    const results = [
      ...checks.map(
        (it) => [`${it.kind} ${it.folder}`, it.outcome === 'unknown' ? undefined : it.outcome === 'passed'] as const,
      ),
      ...actions.map(({ kind, ok }) => [kind, ok] as const),
    ]
    for (const [key, ok] of results) if (ok) this.#streaks.delete(key)
    const blamed = (culprit ? [culprit] : suspects).findLast(isActive)
    const key = results.find(([, ok]) => ok === false)?.[0]
    if (key) this.#repeat(key, outcome, output)
    else if (blamed && (state === 'failed' || state === 'stopped'))
      this.#repeat(`command ${subjectOf(blamed)}`, outcome, output)
    else if (state === 'passed') for (const command of commands) this.#streaks.delete(`command ${subjectOf(command)}`)
  }

  /** Waiting for the user's answer, a subagent or a job is what those calls are for. */
  noteStep({ number, calls, startedAt, endedAt }: Step, isSlow: (call: Call) => boolean): void {
    const [call] = calls
    if (!call || startedAt === undefined || endedAt === undefined) return
    if (calls.some(({ kind }) => kind === 'question' || kind === 'subagent' || kind === 'job')) return
    if (endedAt - startedAt < (calls.some(isSlow) ? SLOW_HELD_MS : HELD_MS)) return
    this.all.push({ from: number, to: number, kind: 'held', text: textOf(call) })
  }
}
