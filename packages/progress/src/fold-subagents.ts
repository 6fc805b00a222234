import type { RecordOf } from '@side-assistant/records'
import { textIn } from './arguments.ts'
import type { Call, Step, Subagent, Timeline } from './timeline.ts'

const STEPS_SEARCHED = 100
const STATUS_CHARS = 300
const STARTED = /^started (?:subagent (\S+)|background subagent job (\S+))/

export function startSubagent(timeline: Timeline, step: Step, call: Call): void {
  const task = textIn(call.args?.prompt)
  timeline.subagents.push({ step: step.number, callId: call.id, title: call.description ?? '', task, state: 'running' })
}

/** A workflow's log has only a label for it. Its task and its report are in its own. */
export function startMember({ subagents, steps }: Timeline, { key, session, label }: RecordOf<'member-start'>): void {
  // In the background it runs on while its parent takes further steps.
  const step = steps.slice(-STEPS_SEARCHED).findLast(({ calls }) => calls.some(({ name }) => name === 'workflow'))
  subagents.push({
    step: step?.number ?? steps.length,
    callId: key,
    id: session,
    title: label,
    task: '',
    state: 'running',
  })
}

export function endMember({ subagents }: Timeline, { key, outcome }: RecordOf<'member-end'>): void {
  const subagent = subagents.findLast(({ callId }) => callId === key)
  if (subagent) subagent.state = outcome === 'completed' ? 'finished' : outcome === 'failed' ? 'failed' : 'stopped'
}

/** In the foreground the result is its report. In the background it only says that the subagent has started. */
export function settleSubagent({ subagents }: Timeline, call: Call, text: string): void {
  const index = subagents.findLastIndex(({ callId, state, id }) => callId === call.id && state === 'running' && !id)
  const subagent = subagents[index]
  if (!subagent) return
  const [started, id, job] = STARTED.exec(text) ?? []
  if (call.state === 'rejected') subagents.splice(index, 1)
  else if (started) subagent.id = id ?? job
  else Object.assign(subagent, { state: stateAfter(call), report: text || undefined })
}

const stateAfter = ({ state }: Call): Subagent['state'] =>
  state === 'passed' ? 'finished' : state === 'stopped' ? 'stopped' : 'failed'

function stateIn(notice: string): Subagent['state'] {
  if (/ was stopped |\[status: killed/.test(notice)) return 'stopped'
  return /^Background subagent \S+ finished|\[status: completed/.test(notice) ? 'finished' : 'failed'
}

/** DSH's notice that one has ended comes first in its message, and the closing words last. */
export function noteSubagentInput({ subagents }: Timeline, { source, sender, parts, text }: RecordOf<'input'>): void {
  const id = sender ?? (source === 'tool-jobs' ? /^background job (\S+)/.exec(text)?.[1] : undefined)
  const subagent = id === undefined ? undefined : subagents.findLast((it) => it.id === id)
  if (!subagent) return
  if (source !== 'subagent-settled' && source !== 'tool-jobs') subagent.report = parts.slice(1).join('\n\n') || text
  else {
    subagent.state = stateIn(parts[0] ?? '')
    subagent.report = parts.slice(2).join('\n\n') || subagent.report
  }
}

/** No notice comes of a job whose end the agent has waited for. `text` may hold the job's status. */
export function endSubagentJob({ subagents }: Timeline, job: string, text: string): void {
  const [status] = /\[status: (?:completed|killed|failed)/.exec(text.slice(-STATUS_CHARS)) ?? []
  const subagent = status && subagents.findLast(({ id, state }) => id === job && state === 'running')
  if (subagent) subagent.state = stateIn(status)
}

/** A message wakes one that had finished. */
export function noteMessageCall({ subagents, steps }: Timeline, { name, args }: Call): void {
  const addressed = name === 'send_message' ? textIn(args?.agent_id ?? args?.subagent_id) : ''
  const subagent = addressed ? subagents.findLast(({ id }) => id === addressed) : undefined
  if (subagent) Object.assign(subagent, { state: 'running', wokenAt: steps.length })
}
