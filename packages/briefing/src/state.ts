import { alertOf, awaitedOf, stallsOf, totalsOf } from '@side-assistant/oversight'
import { activityOf, oneLine, substanceOf, type Timeline, type Todo } from '@side-assistant/progress'
import type { HostFacts, SubagentFact } from './facts.ts'
import { shortenerFor } from './shorten.ts'
import { rowsOf, type Topics } from './topics.ts'
import { counted, durationOf, firstOrFitting, listOf } from './wording.ts'

const LINE_CHARS = 240

const LOST = new Map([
  ['subagent-lost', 'DSH stopped while its subagent was working'],
  ['job-lost', 'DSH stopped while its background job was running'],
])

function describeIdle(timeline: Timeline, { running }: HostFacts): string {
  const turn = timeline.turns.at(-1)
  if (!turn) return 'idle; nothing has been asked of it yet'
  if (turn.outcome !== 'completed') {
    return `idle; its last turn ended as ${turn.outcome}${turn.error ? `: ${oneLine(turn.error.message, LINE_CHARS)}` : ''}`
  }
  const alert = alertOf(timeline, running)
  const lost = alert?.kind === 'failed' && LOST.get(alert.text)
  const awaited = awaitedOf(timeline, running)
  return lost ? `idle; ${lost}` : awaited ? `idle, but not finished: its ${awaited} will wake it` : 'idle'
}

function describeStatus(timeline: Timeline, host: HostFacts): string {
  const activity = activityOf(timeline)
  if (activity === 'waiting') return 'waiting for the user'
  if (activity === 'idle') return describeIdle(timeline, host)
  const retry = timeline.steps.at(-1)?.retry
  return retry ? `running; retrying a failed request: ${oneLine(retry.failure.message, LINE_CHARS)}` : 'running'
}

/** The panel raises the same alert, and an answer should not gainsay it unawares. */
function describeStall(timeline: Timeline): string | undefined {
  const { kind, text = '' } = alertOf(timeline) ?? {}
  if (kind !== 'polling' && kind !== 'repeating') return undefined
  const { from } = stallsOf(timeline).findLast((stall) => stall.kind === kind && stall.text === text) ?? {}
  const what = kind === 'polling' ? 'read a job that prints nothing' : 'failed in the same way'
  const call = text.replace(/(?<= ).*/s, (subject) => shortenerFor(timeline)(subject))
  return `the user has been warned that since step ${from} it has ${what} three times or more: ${call}`
}

function describeTodos({ todos }: Timeline, room: number): string | undefined {
  if (todos.length === 0) return undefined
  const open = todos.filter(({ status }) => status !== 'completed')
  const named = ({ content, status }: Todo) => `${status === 'in_progress' ? '(now) ' : ''}${oneLine(content, 160)}`
  return `${todos.length - open.length} of ${todos.length} done${open.length > 0 ? `; open: ${listOf(open, room, named)}` : ''}`
}

/** A report is told with the step that got it, so here it is only named. */
function describeSubagent({ number, step, title, task, state, latest, report }: SubagentFact): string {
  const news =
    state === 'running'
      ? latest && `now: ${latest}`
      : report && `${state === 'failed' ? 'with' : 'reported'}: ${substanceOf(report)}`
  return `#${number} ${oneLine(title || task, 60)} (step ${step}) ${state === 'inherited' ? 'left with the session that this one was forked from' : state}${news ? `, ${oneLine(news, 160)}` : ''}`
}

function describeSubagents(timeline: Timeline, { subagents }: HostFacts, room: number): string {
  const all = subagents ?? timeline.subagents.map((subagent, index) => ({ ...subagent, number: index + 1 }))
  const workingFirst = all.toReversed().sort((a, b) => Number(b.state === 'running') - Number(a.state === 'running'))
  const shown = firstOrFitting(workingFirst, room, describeSubagent, 3).sort((a, b) => a.number - b.number)
  const rest = timeline.subagents.length - shown.length
  return rowsOf([...shown.map(describeSubagent), ...(rest > 0 ? [`${rest} more`] : [])])
}

/** What the steps do not tell: whether the agent runs, and what it has in hand. A list may take `room` characters. */
export function stateTopics(timeline: Timeline, host: HostFacts, room: number): Topics {
  const { goal, isGoalHalted, inbox, reminders, cwd, workspace } = timeline
  const unread = Object.values(inbox).flatMap((queue) => queue.flatMap(({ human, text }) => (human ? text : [])))
  const jobs =
    host.jobs ??
    timeline.jobs.flatMap(({ id, call }) => (call.state === 'running' ? `${id} running: ${call.command}` : []))
  const list = (items: string[], chars = 100) => listOf(items, room, (item) => oneLine(item, chars))
  return {
    Status: describeStatus(timeline, host),
    'Sent by the user, not read yet': list(unread, room - 2),
    'Looks stuck': describeStall(timeline),
    'Plan mode': timeline.planMode && 'on',
    Goal:
      goal && `(${isGoalHalted && goal.phase === 'active' ? 'halted' : goal.phase}) ${oneLine(goal.objective, room)}`,
    Todos: describeTodos(timeline, room),
    Subagents: describeSubagents(timeline, host, room),
    Jobs: list(jobs),
    Reminders: list(reminders.map(({ dueAt, prompt }) => `${new Date(dueAt).toISOString()} ${prompt}`)),
    'Working directory': cwd && oneLine(cwd, 300),
    'Paths are relative to': cwd !== workspace && oneLine(workspace ?? '', 300),
    Model: timeline.model && oneLine(timeline.model.model, 80),
  }
}

function describeTime(timeline: Timeline, now: number | undefined): string {
  const { turns, steps } = timeline
  const { workedMs } = totalsOf(timeline)
  const [turn, step] = [turns.at(-1), steps.at(-1)]
  const ago = (what: string, time: number | undefined) => now && time && `${what} ${durationOf(now - time)} ago`
  const took = turn?.endedAt && turn.startedAt && `the last turn took ${durationOf(turn.endedAt - turn.startedAt)}`
  const clock = turn?.outcome
    ? [took, ago('it ended', turn.endedAt)]
    : [
        ago('this turn began', turn?.startedAt),
        step?.done === false && ago(`step ${step.number} began`, step.startedAt),
      ]
  const worked = workedMs !== undefined && `${durationOf(workedMs)} of work in finished steps`
  return [worked, ago('the run began', turns[0]?.startedAt), ...clock].filter(Boolean).join('; ')
}

function describeTokens(timeline: Timeline): string {
  const { tokens, uncountedSteps } = totalsOf(timeline)
  if (!tokens) return timeline.steps.length > 0 ? 'not logged' : ''
  const [input, cached, output] = [tokens.input, tokens.cached, tokens.output].map((count) =>
    count.toLocaleString('en'),
  )
  const without = [
    ...(uncountedSteps > 0 ? [`${counted(uncountedSteps, 'step')} with no count`] : []),
    ...(timeline.subagents.length > 0 ? ['subagents'] : []),
  ]
  return `${input} in, ${cached} more from the cache, ${output} out${without.length > 0 ? ` (without ${without.join(' and ')})` : ''}`
}

export const totalTopics = (timeline: Timeline, { now }: HostFacts): Topics => ({
  Time: describeTime(timeline, now),
  Tokens: describeTokens(timeline),
})
