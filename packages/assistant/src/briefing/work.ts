import { actionsOf } from '@side-assistant/oversight'
import { oneLine, type Timeline } from '@side-assistant/progress'
import type { SubagentRow } from '@side-assistant/protocol'

const LISTED = 6
const OUTCOMES = { true: 'worked', false: 'failed', undefined: 'outcome unknown' }

function latest(title: string, lines: string[], separator = '; '): string | undefined {
  const count = lines.length > LISTED ? ` (last ${LISTED} of ${lines.length})` : ''
  return lines.length > 0 ? `${title}${count}: ${lines.slice(-LISTED).join(separator)}` : undefined
}

function describeSubagent({ step, title, task, state, latest, report }: SubagentRow): string {
  const news = state === 'running' ? latest && `now: ${latest}` : report && `reported: ${report}`
  return `${oneLine(title || task, 60)} (step ${step}) ${state}${news ? `, ${oneLine(news, 160)}` : ''}`
}

/** What the main agent has set in motion or handed over, a line for each kind. */
export function describeWork(main: Timeline, subagents: SubagentRow[]): (string | undefined)[] {
  const actions = actionsOf(main).map(
    ({ step, command, ok }) => `${oneLine(command, 50)} at step ${step}, ${OUTCOMES[`${ok}`]}`,
  )
  return [
    main.planMode ? 'Plan mode is on' : undefined,
    latest('Hard to take back', actions),
    latest('Subagents', subagents.map(describeSubagent), ' | '),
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
