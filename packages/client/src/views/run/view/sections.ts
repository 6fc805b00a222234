import type { Alert, CheckedWork, Latest, RunRecord, StepRange } from '@side-assistant/protocol'
import { detailOf } from '../../../text/describe.ts'
import { durationOf } from '../../../text/duration.ts'
import type { Text } from '../../../text/en.ts'
import type { RunText } from './words.ts'

export interface Row {
  /** What it opens, and what a question about it is briefed on. */
  steps?: StepRange
  title: string
  isCode?: boolean
  namesItsStep?: boolean
  /** Its point is at its end, so it is not cut short. */
  isUncut?: boolean
  state?: 'passed' | 'failed' | 'unknown' | 'running'
  /** It is not over, so it is never folded away as old. */
  isOpen?: boolean
  /** They hold the state in words too. */
  notes: string[]
  /** In the user's voice, so it never holds text from the run. */
  question: string
}

export interface Section extends Latest<Row> {
  name: keyof RunText['sections']
}

const at = (step: number): StepRange => ({ from: step, to: step })
const given = (...notes: (string | false | undefined)[]) => notes.filter((note): note is string => Boolean(note))

const SUBAGENT_STATES = {
  running: 'running',
  finished: 'passed',
  failed: 'failed',
  stopped: 'unknown',
  inherited: 'unknown',
} as const
const TODO_STATES = { completed: 'passed', in_progress: 'unknown', pending: 'unknown' } as const
const WORST_FIRST = ['failed', 'unknown', 'passed'] as const
const CHANGED_SINCE_SHOWN = 5

/** How things stand: an alert that is bad news, and the last check of each kind once a turn has ended. */
export function standingOf(
  alert: Alert | undefined,
  work: CheckedWork | undefined,
  text: Text,
  words: RunText,
): Section {
  const rows = (work?.checks ?? []).map(
    (check): Row => ({
      steps: at(check.step),
      title: text.check(check),
      namesItsStep: true,
      state: check.outcome,
      notes: given(
        check.changedSince.slice(0, CHANGED_SINCE_SHOWN).join(', ') +
          (check.changedSince.length > CHANGED_SINCE_SHOWN ? ', …' : ''),
      ),
      question: words.ask.check(check.step),
    }),
  )
  if (alert && alert.kind !== 'finished' && alert.kind !== 'waiting') {
    rows.unshift({
      title: text.alerts[alert.kind],
      state: 'failed',
      notes: given(detailOf(alert, text)),
      question: words.ask.alert,
    })
  }
  return { name: 'standing', rows, total: rows.length }
}

/** The record as rows, for the page and for Markdown alike. */
export function sectionsOf(record: RunRecord, text: Text, words: RunText): Section[] {
  const section = <Item>(
    name: Section['name'],
    { rows, total }: Latest<Item>,
    rowOf: (item: Item, index: number) => Row,
  ): Section => ({
    name,
    rows: rows.map(rowOf),
    total,
  })
  return [
    section(
      'outline',
      { rows: record.outline, total: record.outline.length },
      ({ from, to, title, prompt, turns, workedMs, files }) => ({
        steps: { from, to },
        title: title || (prompt ? `“${prompt}”` : text.stepCount(to - from + 1)),
        notes: given(
          turns > 1 && words.turns(turns),
          workedMs > 0 && durationOf(workedMs, text.locale),
          files > 0 && words.filesEdited(files),
          title && prompt && `“${prompt}”`,
        ),
        question: text.askSteps({ from, to }),
      }),
    ),
    section('instructions', record.instructions, ({ step, kind, text: said, attached }) => ({
      steps: step <= record.to ? at(step) : undefined,
      title: said.trim() || words.attached(attached),
      isUncut: kind === 'answer',
      notes: given(kind !== 'message' && words.saidAs[kind], said.trim() && attached > 0 && words.attached(attached)),
      question: words.ask.instruction(step),
    })),
    section('failures', record.failures, ({ step, command }) => ({
      steps: at(step),
      title: command,
      isCode: true,
      state: 'failed',
      notes: [],
      question: words.ask.failure(step),
    })),
    section('checks', record.checks, ({ step, command, exitCode, results }) => ({
      steps: at(step),
      title: command,
      isCode: true,
      state: WORST_FIRST.find((worst) => results.some(({ outcome }) => outcome === worst)),
      notes: given(
        ...new Set(
          results.map(
            ({ kind, outcome, folder }) => words.checked(kind, outcome) + (folder === '.' ? '' : ` (${folder})`),
          ),
        ),
        exitCode !== undefined && exitCode !== 0 && words.exitCode(exitCode),
      ),
      question: words.ask.check(step),
    })),
    section('actions', record.actions, ({ step, kind, ok, command }) => ({
      steps: at(step),
      title: command,
      isCode: true,
      state: ok === undefined ? 'unknown' : ok ? 'passed' : 'failed',
      notes: [text.actionNames[kind], words.worked[`${ok}`]],
      question: words.ask.action(step),
    })),
    section('todos', record.todos, ({ step, status, text: title }, index) => ({
      steps: step ? at(step) : undefined,
      title,
      state: TODO_STATES[status],
      isOpen: status !== 'completed',
      notes: [words.todoStates[status]],
      question: words.ask.todo(record.todos.total - record.todos.rows.length + index + 1),
    })),
    section('subagents', record.subagents, ({ number, step, title, task, state, latest, report }) => ({
      steps: at(step),
      title: title || task,
      state: SUBAGENT_STATES[state],
      isOpen: state === 'running',
      notes: given(text.subagentStates[state], state === 'running' ? latest : (report ?? latest)),
      question: words.ask.subagent(number, step),
    })),
    section('jobs', record.jobs, ({ step, command, state }) => ({
      steps: at(step),
      title: command,
      isCode: true,
      state: state === 'stopped' ? 'unknown' : state,
      isOpen: state === 'running',
      notes: [words.jobStates[state]],
      question: words.ask.job(step),
    })),
  ]
}

/** The small print under a row. */
export const factsOf = ({ steps, namesItsStep, notes }: Row, words: RunText): string =>
  given(steps && !namesItsStep && words.stepsOf(steps.from, steps.to), ...notes).join(' · ')
