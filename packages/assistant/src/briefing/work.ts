import { actionsOf } from '@side-assistant/oversight'
import { oneLine, type Timeline } from '@side-assistant/progress'
import type { SubagentRow } from '@side-assistant/protocol'
import { workingFirst } from '../subagents.ts'

const LISTED = 6
const OUTCOMES = { true: 'worked', false: 'failed', undefined: 'outcome unknown' }

function latest(title: string, lines: string[]): string | undefined {
  const count = lines.length > LISTED ? ` (last ${LISTED} of ${lines.length})` : ''
  return lines.length > 0 ? `${title}${count}: ${lines.slice(-LISTED).join('; ')}` : undefined
}

function describeSubagent({ step, title, task, state, latest, report }: SubagentRow): string {
  const news =
    state === 'running'
      ? latest && `now: ${latest}`
      : report && `${state === 'failed' ? 'with' : 'reported'}: ${report}`
  return `${oneLine(title || task, 60)} (step ${step}) ${state}${news ? `, ${oneLine(news, 160)}` : ''}`
}

function describeSubagents(rows: SubagentRow[], total: number): string | undefined {
  const shown = workingFirst(rows, LISTED).map(describeSubagent)
  const count = total > shown.length ? ` (${shown.length} of ${total})` : ''
  return shown.length > 0 ? `Subagents${count}: ${shown.join(' | ')}` : undefined
}

/** What the main agent has set in motion or handed over, a line for each kind. */
export function describeWork(main: Timeline, subagents: SubagentRow[]): (string | undefined)[] {
  const actions = actionsOf(main).map(
    ({ step, command, ok }) => `${oneLine(command, 50)} at step ${step}, ${OUTCOMES[`${ok}`]}`,
  )
  return [
    main.planMode ? 'Plan mode is on' : undefined,
    latest('Hard to take back', actions),
    describeSubagents(subagents, main.subagents.length),
    latest(
      'Reminders it has set',
      main.reminders.map(({ dueAt, prompt }) => `${new Date(dueAt).toISOString()} ${oneLine(prompt, 70)}`),
    ),
    latest(
      'Delivered',
      main.deliveries.map(({ step, path }) => `${oneLine(path, 70)} at step ${step}`),
    ),
  ]
}
