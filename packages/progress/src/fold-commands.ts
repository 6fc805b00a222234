import type { RecordOf } from '@side-assistant/records'
import { textIn } from './arguments.ts'
import { type Ending, endingOf, readShellText } from './shell-ending.ts'
import type { Call, Job, Step, Timeline } from './timeline.ts'

const JOB_NOTICE = /^background job (\S+) /

export function noteOutcome({ outcomes, steps }: Timeline, call: Call, step = steps.length, added?: string): void {
  const { state, exitCode, output } = call
  outcomes.push({ call, step, at: steps.length, state, exitCode, output, ...(added !== undefined && { added }) })
}

function end(call: Call, { exitCode, isStopped }: Ending): void {
  call.state = isStopped ? 'stopped' : exitCode === 0 ? 'passed' : 'failed'
  call.exitCode = exitCode
}

const jobIndexes = /* @__PURE__ */ new WeakMap<Job[], { count: number; byId: Map<string, Job> }>()

/** The latest, since an id can come again after a restart of DSH 0.1. On 0.2 the end of every command asks. */
function jobOf({ jobs }: Timeline, id: string): Job | undefined {
  const { count, byId } = jobIndexes.get(jobs) ?? { count: 0, byId: new Map<string, Job>() }
  for (const job of jobs.slice(count)) byId.set(job.id, job)
  jobIndexes.set(jobs, { count: jobs.length, byId })
  return byId.get(id)
}

function update(timeline: Timeline, { call, step }: Job, ending: Ending | undefined, output = ''): void {
  const ends = ending !== undefined && call.state === 'running'
  if (ends) end(call, ending)
  if (output) call.output = call.output ? `${call.output}\n${output}` : output
  if (ends || output) noteOutcome(timeline, call, step, output)
}

/** Markers decide only where the log has not told of the command's end. */
export function settleShell(timeline: Timeline, step: Step, call: Call, { text, isError }: RecordOf<'result'>): void {
  const { output, ending, job } = readShellText(text)
  call.output = output
  if (!isError && (job || call.args?.run_in_background === true)) {
    call.job = job
    if (job) timeline.jobs.push({ id: job, step: step.number, call })
    return
  }
  // DSH prints no marker for 0.
  if (call.state === 'running') end(call, ending ?? (isError ? {} : { exitCode: 0 }))
  const failed = isError || call.state !== 'passed'
  call.result = { text, failed, ...((call.exitCode || ending?.exitCode === 0) && { exitCode: call.exitCode }) }
}

export function endCommand(timeline: Timeline, record: RecordOf<'job-end'>, unanswered: Call | undefined): void {
  const ending = endingOf(`status: ${record.status}, ${record.detail ?? ''}`)
  const job = jobOf(timeline, record.id)
  if (job) update(timeline, job, ending)
  else if (ending && unanswered?.kind === 'shell') end(unanswered, ending)
}

/** Reading or killing a job tells of the command that it runs. */
export function noteJobCall(timeline: Timeline, call: Call, text: string): void {
  const job = jobOf(timeline, textIn(call.args?.job_id))
  if (call.name === 'job_kill') {
    if (job && text.startsWith('requested cancellation')) update(timeline, job, { isStopped: true })
  } else if (call.name === 'job_output') {
    const { output, ending } = readShellText(text)
    call.output = output
    call.job = textIn(call.args?.job_id)
    if (!ending && !output.trim()) call.isEmptyPoll = true
    if (ending) call.result = { text, failed: ending.exitCode !== 0, exitCode: ending.exitCode }
    if (job) update(timeline, job, ending, output)
  }
}

export function noteJobNotice(timeline: Timeline, text: string): void {
  const job = jobOf(timeline, JOB_NOTICE.exec(text)?.[1] ?? '')
  const end = text.lastIndexOf(']')
  const start = text.lastIndexOf('[status: ', end)
  if (job && start > 0) update(timeline, job, endingOf(text.slice(start + 1, end)))
}
