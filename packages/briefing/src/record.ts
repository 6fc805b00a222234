import {
  type Action,
  actionsOf,
  type Check,
  checksOf,
  evidenceOf,
  legible,
  openFailuresOf,
  stallsOf,
} from '@side-assistant/oversight'
import { changedFiles, clipMiddle, describeCall, oneLine, type Sliced, type Timeline } from '@side-assistant/progress'
import { unseenAfter } from './cursor.ts'
import type { HostFacts } from './facts.ts'
import { rankOutput } from './passages/output.ts'
import { maskedEnds } from './passages/passage.ts'
import { type Shorten, shortenerFor } from './shorten.ts'
import { rowsOf, type Topics } from './topics.ts'
import { firstOrFitting, fitting, isIn, listOf, type Range, stepsOf } from './wording.ts'

const COMMAND_CHARS = 90
const CAUSE_CHARS = 140
const CAUSE_READ_CHARS = 8000
const OUTCOMES = { true: 'worked', false: 'failed', undefined: 'outcome unknown' }
/** When not all actions fit, those that reach furthest stay. */
const REACH = { publish: 3, push: 3, discard: 2, delete: 2, commit: 1, kill: 0, install: 0 }
const SHARES = { actions: 0.45, failures: 0.2, files: 0.25 }

const BARE_ERROR = /^error:?$/i

type Since = NonNullable<HostFacts['checks']>[number]

function describeSince({ changedSince: { length }, isComplete }: Since): string {
  if (length > 0) return `files changed since: ${length}${isComplete ? '' : ' seen'}`
  return isComplete ? 'no file changed since, ignored files aside' : 'not known if files changed since'
}

/** The last run of each kind. */
function checkRows(checks: Check[], since: Since[], command: Shorten): string[] {
  return [...Map.groupBy(checks, ({ kind }) => kind)].flatMap(([kind, runs]) => {
    const ofLastStep = runs.filter(({ step }) => step === runs.at(-1)?.step)
    const last = ofLastStep.find(({ outcome }) => outcome === 'failed') ?? ofLastStep.at(-1)
    if (!last) return []
    const tally = [...Map.groupBy(runs, ({ outcome }) => outcome)].map(
      ([outcome, { length }]) => `${length} ${outcome}`,
    )
    const changes = since.find((it) => it.kind === kind && it.step === last.step)
    const remarks = [
      ...(last.folder === '.' ? [] : [`in ${oneLine(last.folder, 60)}`]),
      ...(runs.length > 1 ? [`all runs: ${tally.sort().join(', ')}`] : []),
      ...(changes ? [describeSince(changes)] : []),
    ]
    const outcome = last.outcome === 'unknown' ? 'result unknown' : last.outcome
    return `${kind} ${outcome} at step ${last.step}: ${command(last.command)}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`
  })
}

const leadOf = ({ step, kind, ok }: Action) => `step ${step}, ${kind} ${OUTCOMES[`${ok}`]}: `
const TOLD_LEAD = /\n {2}step \d+, [a-z ]{1,40}: /g

function actionRows(actions: Action[], room: number, command: Shorten): string[] {
  const rowOf = (action: Action) => leadOf(action) + command(action.command)
  // The newest few stay whatever they are.
  const weightOf = (action: Action, index: number) => REACH[action.kind] + 20 / (actions.length - index + 4)
  const ranked = actions
    .map((action, index) => ({ action, weight: weightOf(action, index) }))
    .sort((a, b) => b.weight - a.weight)
  const shown = new Set(fitting(ranked, room, ({ action }) => rowOf(action), 3).map(({ action }) => action))
  const others = [
    ...Map.groupBy(
      actions.filter((action) => !shown.has(action)),
      ({ kind }) => kind,
    ),
  ]
  const counts = others.map(([kind, { length }]) => `${length} ${kind}`)
  return [
    ...(counts.length > 0 ? [`not listed: ${counts.join(', ')}`] : []),
    ...actions.filter((action) => shown.has(action)).map(rowOf),
  ]
}

function* failureRows(
  timeline: Timeline,
  checks: Check[],
  range: Range,
  room: number,
  command: Shorten,
): Sliced<string[]> {
  const shorten = shortenerFor(timeline)
  const open = openFailuresOf(timeline).filter(({ at }) => isIn(range, at))
  const rows: string[] = []
  for (const { step, call } of open.slice(-Math.ceil(room / COMMAND_CHARS))) {
    yield
    const kind = checks.find((it) => it.step === step && it.outcome === 'failed')?.kind
    const last = checks.findLast((it) => it.kind === kind)
    const since = last?.outcome === 'passed' ? ` (another ${kind} command passed at step ${last.step})` : ''
    const cause = rankOutput(shorten(call.output ?? call.result?.text ?? '', CAUSE_READ_CHARS), CAUSE_READ_CHARS).find(
      ({ text }) => !BARE_ERROR.test(text),
    )?.text
    const what = call.command ?? `${call.name} ${describeCall(call, 300)}`
    rows.push(`step ${step}: ${command(what)}${cause ? ` → ${oneLine(cause, CAUSE_CHARS)}` : ''}${since}`)
  }
  const shown = firstOrFitting(rows.reverse(), room, String, 3).reverse()
  return [...(shown.length < open.length ? [`${open.length - shown.length} earlier`] : []), ...shown]
}

function describeFiles(timeline: Timeline, { from, to }: Range, { disk }: HostFacts, room: number): string {
  const name = (path: string) => oneLine(path, 100, clipMiddle)
  if (!disk) {
    const edited = changedFiles(timeline.steps.slice(from - 1, to)).sort(
      (a, b) => (b.steps.at(-1) ?? 0) - (a.steps.at(-1) ?? 0),
    )
    // The newest, but by name, so that another edit of one of them is no change to the list.
    const newest = edited.map(({ path }) => path)
    const count = fitting(newest, room, name, 2).length
    const paths = [...newest.slice(0, count).map(name).sort(), ...newest.slice(count)]
    return paths.length > 0 ? `(by edit tools; commands may have changed more) ${listOf(paths, room, name, ', ')}` : ''
  }
  const rows = listOf(
    disk.files,
    room,
    ({ kind, from, path }) => `${kind} ${from ? `${name(from)} to ` : ''}${name(path)}`,
  )
  return rows && `(on disk${disk.caveat ? `; ${disk.caveat}` : ''}) ${rows}`
}

/** The first step with an action that the `earlier` briefings lack, or told before its job had ended. */
export function firstUntoldAction(timeline: Timeline, earlier: string[]): number {
  const unseen = unseenAfter(earlier.at(-1))
  // A briefing on the time away has the actions of that time alone.
  const unrecorded = unseenAfter(earlier.findLast((text) => !text.includes('\n<away>\n')))
  const told = new Set(earlier.flatMap((text) => text.match(TOLD_LEAD) ?? []))
  const wasTold = (action: Action) => told.has(`\n  ${leadOf(action)}`)
  const inJobs = new Set(timeline.jobs.map(({ step }) => step))
  const isOwed = (action: Action) =>
    action.step >= unrecorded || (inJobs.has(action.step) && wasTold({ ...action, ok: undefined }))
  return Math.min(unseen, actionsOf(timeline).find((action) => isOwed(action) && !wasTold(action))?.step ?? unseen)
}

/** The checks, actions, failures and files of a range, in about `room` characters. Actions are listed from `actionsFrom` on. */
export function* recordTopics(
  timeline: Timeline,
  range: Range,
  host: HostFacts,
  room: number,
  actionsFrom = range.from,
): Sliced<Topics> {
  const shorten = shortenerFor(timeline)
  const command = (text: string) =>
    oneLine(maskedEnds(legible(shorten(text, COMMAND_CHARS)), 10 * COMMAND_CHARS), COMMAND_CHARS)
  const within = <Row extends { step: number }>(rows: Row[]) => rows.filter(({ step }) => isIn(range, step))
  const since = host.checks ?? evidenceOf(timeline)?.checks.map((check) => ({ ...check, isComplete: false })) ?? []
  const actions = within(actionsOf(timeline)).filter(({ step }) => step >= actionsFrom)
  const stalls = stallsOf(timeline).filter(({ to }) => isIn(range, to))
  const checks = checksOf(timeline)
  const failures = yield* failureRows(timeline, checks, range, room * SHARES.failures, command)
  yield
  const files = describeFiles(timeline, range, host, room * SHARES.files)
  yield
  return {
    'Last checks': rowsOf(checkRows(within(checks), since, command)),
    'Open failures': rowsOf(failures),
    [actionsFrom > range.from ? `Hard to take back, from step ${actionsFrom}` : 'Hard to take back']: rowsOf(
      actionRows(actions, room * SHARES.actions, command),
    ),
    'Files changed': files,
    Delivered: listOf(
      within(timeline.deliveries).reverse(),
      room / 10,
      ({ step, path }) => `${oneLine(path, 100)} at step ${step}`,
    ),
    'Stalled at': listOf(
      stalls.reverse(),
      room / 20,
      (stall) => `${stepsOf(stall)} (${stall.kind === 'held' ? 'very long' : stall.kind})`,
    ),
  }
}
