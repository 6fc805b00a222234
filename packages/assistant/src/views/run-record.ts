import {
  actionsOf,
  type Chapter,
  type Check,
  checksOf,
  instructionsOf,
  legible,
  openFailuresOf,
  outlineOf,
  type Running,
  totalsOf,
} from '@side-assistant/oversight'
import { clipMiddle, describeCall, type Job, oneLine, type Sliced, type Timeline } from '@side-assistant/progress'
import type { CheckRow, JobRow, Latest, RunRecord, Since, StepRange, SubagentRow } from '@side-assistant/protocol'
import { maskedAlertOf } from '../news/masked-alert.ts'
import { gistOf } from './gist.ts'

const MOST = { rows: 300, chapters: 16 }
const CHARS = { line: 300, instruction: 1500 }
/** Text is masked before it is cut, with room for a credential that lies across the cut. */
const MASKING_MARGIN = 4000

/** What the host knows beyond the log. */
interface Live {
  mask(text: string): string
  /** Those whose own logs are followed. */
  subagents: SubagentRow[]
  running: Running
}

function rangeOf({ steps, turns }: Timeline, since: Since): StepRange {
  const to = steps.length
  if (typeof since === 'object') return { from: since.from, to: Math.min(since.to, to) }
  if (since === 'turn') return { from: turns.at(-1)?.steps[0]?.number ?? to + 1, to }
  return { from: since === 'run' ? 1 : since + 1, to }
}

function* latest<Item, Row>(items: Item[], rowOf: (item: Item) => Row): Sliced<Latest<Row>> {
  const rows: Row[] = []
  for (const item of items.slice(-MOST.rows)) {
    rows.push(rowOf(item))
    yield
  }
  return { rows, total: items.length }
}

/** The turn that began `todo` speaks for a chapter, or else its longest: by its last reply, or by what it first set out to do. */
function wordsOf({ steps, inputs }: Timeline, { from, to }: Chapter, todo?: string): { said: string; asked?: string } {
  const turns = [...Map.groupBy(steps.slice(from - 1, to), ({ turn }) => turn).values()]
  const begun = todo ? turns.find((turn) => turn.some((step) => step.todo === todo)) : undefined
  const speaker = begun ?? turns.sort((a, b) => b.length - a.length)[0] ?? []
  const spoken = speaker.filter(({ text }) => text.trim())
  const telling = spoken.findLast(({ calls, done }) => done && calls.length === 0) ?? spoken[0]
  const asked = inputs.findLast(({ human, step }) => human && step === speaker[0]?.number)
  return { said: todo ?? (telling ? gistOf(telling.text) : ''), asked: asked?.text }
}

/** A row has room for two lines, and the way to the workspace would fill one. */
function fromWorkspace(command: string, { workspace }: Timeline): string {
  const rest = workspace && command.startsWith(`cd ${workspace}`) ? command.slice(`cd ${workspace}`.length) : ''
  if (/^\/? && /.test(rest)) return rest.replace(/^\/? && /, '')
  return /^\/\w/.test(rest) ? `cd ${rest.slice(1)}` : command
}

/** Joined by a space, a script's next command would read as arguments of the one before. */
const withBreaks = (command: string) =>
  command
    .replaceAll('\\\n', ' ')
    .split('\n')
    .filter((line) => line.trim())
    .join(' ↵ ')

/** The checks of one command line are neighbours. */
function byLine(checks: Check[]): CheckRow[] {
  const rows: CheckRow[] = []
  for (const { step, command, exitCode, ...result } of checks) {
    const last = rows.at(-1)
    if (last?.step === step && last.command === command && last.exitCode === exitCode) last.results.push(result)
    else rows.push({ step, command, exitCode, results: [result] })
  }
  return rows
}

function stateOfJob({ id, call: { state } }: Job, { isJobRunning }: Running): JobRow['state'] {
  if (state === 'running') return isJobRunning?.(id) ? state : 'unknown'
  return state === 'rejected' ? 'stopped' : state
}

/** The record of a range of steps, as the Run view shows it. */
export function* runRecord(main: Timeline, since: Since, live: Live): Sliced<RunRecord> {
  const range = rangeOf(main, since)
  const isWithin = (step: number) => step >= range.from && step <= range.to
  const within = <Row extends { step: number }>(rows: Row[]) => rows.filter(({ step }) => isWithin(step))
  const masked = (text: string, chars: number) => live.mask(clipMiddle(text, chars + MASKING_MARGIN))
  const line = (text: string) => oneLine(masked(text, CHARS.line), CHARS.line)
  const commandLine = (command: string) =>
    oneLine(withBreaks(masked(legible(fromWorkspace(command, main)), CHARS.line)), CHARS.line)
  const withLine = <Row extends { command: string }>(row: Row) => ({ ...row, command: commandLine(row.command) })
  /** What began earlier and is still at work belongs to the range too. */
  const isAtWork = ({ step, state }: { step: number; state: string }) =>
    isWithin(step) || (step < range.from && state === 'running')
  const steps = main.steps.slice(range.from - 1, range.to)
  // A message that no step has seen yet belongs to the step to come.
  const said = instructionsOf(main, { ...range, to: range.to + (range.to === main.steps.length ? 1 : 0) })
  const begun = new Map(main.turns.at(-1)?.steps.flatMap(({ todo, number }) => (todo ? [[todo, number] as const] : [])))
  const subagents = main.subagents.map(({ step, title, task, state, report }, index) => {
    const followed = live.subagents.find(({ number }) => number === index + 1)
    // A followed row has its report in one line already, where the substance is no longer to be found.
    return {
      number: index + 1,
      step,
      title,
      task,
      // Only its own log would tell how one that no longer runs has ended.
      state: state === 'running' && !live.running.hasRunningSubagents?.() ? 'stopped' : state,
      ...followed,
      report: (followed?.state !== 'failed' && report) || followed?.report,
    }
  })
  const jobs = main.jobs.map((job) => ({
    step: job.step,
    command: job.call.command ?? '',
    state: stateOfJob(job, live.running),
  }))
  const totals = totalsOf(main, range)
  const alert = maskedAlertOf(main, live.running, live.mask)
  yield
  const chapters = outlineOf(main, range, MOST.chapters)
  const outline = yield* latest(chapters, (chapter) => {
    const { from, to, turns, workedMs, todo, files } = chapter
    // A todo can stay open over many turns, and would name them all alike.
    const isNew = chapters.find((it) => it.todo === todo) === chapter
    const { said, asked } = wordsOf(main, chapter, isNew ? todo : undefined)
    return { from, to, turns, workedMs, files: files.length, title: line(said), prompt: asked && line(asked) }
  })

  return {
    ...range,
    ...totals,
    turns: new Set(steps.map(({ turn }) => turn)).size,
    startedAt: steps[0]?.startedAt,
    alert,
    outline: outline.rows,
    instructions: yield* latest(said, ({ step, kind, text, source }) => ({
      step,
      kind,
      text: clipMiddle(masked(text, CHARS.instruction), CHARS.instruction),
      attached: kind === 'answer' ? 0 : source.images.length + (source.files?.length ?? 0),
    })),
    checks: yield* latest(byLine(within(checksOf(main))), withLine),
    failures: yield* latest(
      openFailuresOf(main).filter(({ at }) => isWithin(at)),
      ({ step, call }) => ({
        step,
        command: commandLine(call.command ?? `${call.name} ${describeCall(call, MASKING_MARGIN)}`),
      }),
    ),
    actions: yield* latest(within(actionsOf(main)), withLine),
    todos: yield* latest(main.todos, ({ content, status }) => ({
      text: line(content),
      status,
      step: begun.get(content),
    })),
    subagents: yield* latest(subagents.filter(isAtWork), (row: SubagentRow) => ({
      ...row,
      title: line(row.title),
      task: line(row.task),
      latest: row.latest && line(row.latest),
      report: row.report && line(gistOf(row.report)),
    })),
    jobs: yield* latest(jobs.filter(isAtWork), withLine),
  }
}
