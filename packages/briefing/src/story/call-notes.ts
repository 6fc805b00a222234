import type { Action, Check } from '@side-assistant/oversight'
import { type Call, describeCall, oneLine, optionsOf, outcomeOf, type Timeline } from '@side-assistant/progress'
import { rankCommand, rankOutput } from '../passages/output.ts'
import type { Passage } from '../passages/passage.ts'
import { rankProse } from '../passages/prose.ts'
import { counted } from '../wording.ts'
import { Note } from './note.ts'
import { nestedIn, printedBy, withoutEchoes } from './printed.ts'
import type { Scene } from './scene.ts'
import { CERTAIN, type Kind, worthOf } from './worth.ts'

const NAME_CHARS = 60
const SUBJECT_CHARS = 2000
const STARTED = /^started subagent \S+$/

/** Behind a pipe a line ends well though its check or push did not, so what the record knows comes first. */
function verdictsOf(call: Call, checks: Check[], actions: Action[]): string[] {
  const { command } = call
  if (!command || call.state === 'running') return []
  const checked = checks.filter((check) => check.command === command)
  const failed = actions.filter((action) => action.ok === false && command.includes(action.command))
  return [
    ...checked.map(({ kind, outcome }) => `${kind} ${outcome === 'unknown' ? 'result unknown' : outcome}`),
    ...failed.map(({ kind }) => `${kind} failed`),
  ]
}

/** A subagent's number, by which the state and the recall tools know it. */
function numberOf({ subagents }: Timeline, step: number, { kind, id }: Call): string[] {
  const index = kind === 'subagent' ? subagents.findLastIndex((it) => it.step === step && it.callId === id) : -1
  return index < 0 ? [] : [`#${index + 1}`]
}

function remarksOn(call: Call, verdicts: string[]): string[] {
  const outcome = outcomeOf(call)
  const isPlain = outcome === 'ok' && (call.kind !== 'shell' || verdicts.length > 0)
  const images = call.result?.images?.length
  return [
    ...(call.kind === 'shell' && call.folder !== '.' ? [`in ${oneLine(call.folder, NAME_CHARS)}`] : []),
    ...(call.kind === 'shell' && call.job ? [`job ${oneLine(call.job, NAME_CHARS)}`] : []),
    ...new Set(verdicts),
    ...(isPlain ? [] : [outcome.replace(/^ok$/, 'exit 0').replace(/^failed, /, '')]),
    ...(images ? [counted(images, 'image')] : []),
  ]
}

/** What came of a call, and its kind. A tool's word that an edit or a list of todos was saved tells nothing. */
function resultOf(call: Call, nested: Call[], hasFailed: boolean): [Kind, string] {
  const text = withoutEchoes(printedBy(call), nested)
  // What a job prints is told with the call that read it.
  if (call.userWords || (call.job && call.args?.run_in_background)) return ['output', '']
  if (hasFailed) return ['failure', text]
  if (call.kind === 'edit') return ['change', call.result?.diffs?.map(({ newText }) => newText).join('\n') ?? '']
  if (call.kind === 'subagent') return ['report', STARTED.test(text) ? '' : text]
  if (call.kind === 'read' || call.kind === 'search' || call.name === 'skill') return ['reading', text]
  return ['output', call.name === 'todo_write' ? '' : text]
}

function gistOf(call: Call): string {
  if (call.name === 'todo_write') return 'updated its todos'
  // The question is told with its answer.
  const offered = call.kind === 'question' && call.userWords && optionsOf(call).join('; ')
  if (offered) return `offered ${offered}`
  return call.job || call.paths.join(', ') || describeCall(call, SUBJECT_CHARS)
}

function subjectOf(call: Call): { kind: Kind; text: string; rank(text: string, maxChars: number): Passage[] } {
  const { plan } = call.args ?? {}
  if (typeof plan === 'string') return { kind: 'report', text: plan, rank: rankProse }
  if (call.command) return { kind: 'command', text: call.command, rank: rankCommand }
  const text = gistOf(call)
  return {
    kind: call.kind === 'other' && call.name !== 'todo_write' ? 'command' : 'call',
    text: text || 'no arguments',
    rank: rankCommand,
  }
}

/** A call, and below it what it printed or wrote. */
export function callNotes(scene: Scene, step: number, call: Call): Note[] {
  const { shorten, timeline } = scene
  const age = scene.ageOf(step)
  const verdicts = verdictsOf(call, scene.checks.get(step) ?? [], scene.actions.get(step) ?? [])
  const remarks = [...numberOf(timeline, step, call), ...remarksOn(call, verdicts)]
  const hasFailed =
    (call.state !== 'passed' && call.state !== 'running') ||
    !!call.result?.failed ||
    verdicts.some((it) => it.endsWith('failed'))
  const isPending = scene.hasPending && !call.result && timeline.waits.some(({ callId }) => callId === call.id)
  const subject = isPending ? { ...subjectOf(call), text: 'see pending' } : subjectOf(call)
  const head = new Note({
    step,
    place: 'within',
    lead: `- ${oneLine(call.name, NAME_CHARS)}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}: `,
    indent: '    ',
    chars: subject.text.length,
    passages: () => subject.rank(shorten(subject.text, scene.readChars(age)), scene.readChars(age)),
    worth: worthOf(call.result ? subject.kind : 'unfinished', age, {
      least: scene.isLatest(step) ? CERTAIN / (2 + age) : 0,
    }),
  })
  const [kind, text] = resultOf(call, nestedIn(timeline.steps[step - 1], call), hasFailed)
  if (!text) return [head]
  const mark = kind === 'change' ? '  + ' : '  > '
  const rank = kind === 'report' ? rankProse : kind === 'change' || kind === 'reading' ? rankCommand : rankOutput
  const result = new Note({
    step,
    place: 'within',
    lead: mark,
    indent: mark,
    parent: head,
    chars: text.length,
    passages: () => rank(shorten(text, scene.readChars(age)), scene.readChars(age)),
    worth: worthOf(kind, age),
  })
  return [head, result]
}
