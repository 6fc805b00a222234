import { alertOf } from '@side-assistant/oversight'
import { activityOf, describeCall, oneLine, type Timeline, type Turn } from '@side-assistant/progress'
import type { SubagentRow } from '@side-assistant/protocol'
import { pendingCall } from '../views/calls.ts'
import { describeChanges, describeEvidence, type FilesAndChecks } from './files-and-checks.ts'
import { describeWork } from './work.ts'

const LINE_CHARS = 240
const LISTED = 6

/** What the main session's steps do not tell: whether it runs, what it waits for, and what it has in hand. */
export function describeState(main: Timeline, jobs: string[], subagents: SubagentRow[], files: FilesAndChecks): string {
  return [
    `Status: ${describeStatus(main)}`,
    ...main.waits.slice(0, LISTED).map((wait) => {
      const call = pendingCall(main, wait.callId)
      const subject = wait.kind === 'approval' ? `approval of ${wait.toolName}` : 'an answer'
      const input = call && wait.kind === 'approval' ? ` ${describeCall(call, 2 * LINE_CHARS)}` : ''
      return `Waiting for ${subject}${input}: ${oneLine(wait.text, LINE_CHARS)}`
    }),
    describeUnread(main),
    describeRepeats(main),
    describeChanges(files.changes),
    describeEvidence(files.evidence),
    main.goal &&
      `Goal (${main.isGoalHalted && main.goal.phase === 'active' ? 'halted' : main.goal.phase}): ${oneLine(main.goal.objective, LINE_CHARS)}`,
    describeTodos(main),
    ...describeWork(main, subagents),
    jobs.length > 0 && `Jobs: ${list(jobs)}`,
    main.cwd && `Working directory: ${main.cwd}`,
    main.cwd !== main.workspace && `Changed files are named from: ${main.workspace}`,
  ]
    .filter(Boolean)
    .join('\n')
}

function describeStatus(main: Timeline): string {
  const activity = activityOf(main)
  if (activity === 'waiting') return 'waiting for the user'
  if (activity === 'idle') return `idle${describeEnd(main.turns.at(-1))}`
  const retry = main.steps.at(-1)?.retry
  return retry ? `running; retrying a failed request: ${oneLine(retry.failure.message, LINE_CHARS)}` : 'running'
}

function describeEnd(turn: Turn | undefined): string {
  if (!turn) return '; nothing has been asked of it yet'
  if (turn.outcome === 'completed') return ''
  return `; its last turn ended as ${turn.outcome}${turn.error ? `: ${oneLine(turn.error.message, LINE_CHARS)}` : ''}`
}

function describeUnread({ inbox }: Timeline): string | undefined {
  const texts = Object.values(inbox).flatMap((queue) => queue.flatMap(({ human, text }) => (human ? text : [])))
  const shown = texts.slice(-3).map((text) => oneLine(text, LINE_CHARS / Math.min(texts.length, 2)))
  return texts.length > 0 ? `Sent by the user, not read yet (${texts.length}): ${shown.join(' | ')}` : undefined
}

function describeRepeats(main: Timeline): string | undefined {
  const alert = alertOf(main)
  if (alert?.kind === 'polling')
    return `Reading a job that prints nothing, three times or more: ${oneLine(alert.text, 120)}`
  return alert?.kind === 'repeating' ? `Failed three times or more: ${oneLine(alert.text, 120)}` : undefined
}

function describeTodos({ todos }: Timeline): string | undefined {
  if (todos.length === 0) return undefined
  const open = todos.filter(({ status }) => status !== 'completed')
  const named = open.map(({ content, status }) => (status === 'in_progress' ? `(now) ${content}` : content))
  return `Todos: ${todos.length - open.length} of ${todos.length} done${open.length > 0 ? `; open: ${list(named)}` : ''}`
}

function list(items: string[]): string {
  const shown = items.slice(0, LISTED).map((item) => oneLine(item, 70))
  return [...shown, ...(items.length > LISTED ? [`${items.length - LISTED} more`] : [])].join('; ')
}
