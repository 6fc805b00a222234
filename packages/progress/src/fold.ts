import type { SessionRecord } from '@side-assistant/records'
import { settleCall, settleJob, startCall } from './fold-calls.ts'
import { noteJobNotice } from './fold-commands.ts'
import { dropOverdueReminders, noteReminderInput } from './fold-reminders.ts'
import { applyToReply } from './fold-reply.ts'
import { endMember, endSubagentJob, noteSubagentInput, startMember } from './fold-subagents.ts'
import {
  addInput,
  compactInputs,
  endStep,
  endTurn,
  openStep,
  openTurn,
  setTodos,
  startStep,
  startTurn,
} from './fold-turns.ts'
import { pathFrom } from './paths.ts'
import type { Timeline } from './timeline.ts'

export function createTimeline(): Timeline {
  return {
    turns: [],
    steps: [],
    inputs: [],
    todos: [],
    inbox: { 'next-step': [], 'next-turn': [] },
    waits: [],
    outcomes: [],
    jobs: [],
    subagents: [],
    reminders: [],
    deliveries: [],
    compactedInputs: 0,
  }
}

/** Adds one record in place, with work that does not grow with the timeline. */
export function applyRecord(timeline: Timeline, record: SessionRecord): void {
  const step = openStep(timeline)
  switch (record.kind) {
    case 'session':
      timeline.inherited = record.inherited
      // DSH 0.1 does not mark where they end, so all are until the fork gets a message of its own.
      if (record.inherited) timeline.inheritedSteps = Number.MAX_SAFE_INTEGER
      timeline.workspace = record.cwd
      timeline.cwd = record.cwd
      break
    case 'directory':
      timeline.cwd = record.cwd
      break
    case 'title':
      timeline.title = record.title
      break
    case 'route':
      timeline.model = record.route
      break
    case 'todos':
      setTodos(timeline, record.todos)
      break
    case 'goal':
      timeline.goal = record.goal
      timeline.isGoalHalted = undefined
      break
    case 'turn-start':
      startTurn(timeline, record.time)
      dropOverdueReminders(timeline, record.time)
      break
    case 'turn-end':
      endTurn(timeline, record)
      break
    case 'step-start':
      startStep(timeline, record.time)
      break
    case 'step-end':
      endStep(timeline, record.time)
      break
    case 'input':
      addInput(timeline, record)
      if (record.source === 'tool-jobs') noteJobNotice(timeline, record.text)
      if (record.source === 'schedule') noteReminderInput(timeline, record.text)
      if (record.source === 'goal') timeline.isGoalHalted = undefined
      noteSubagentInput(timeline, record)
      break
    case 'inbox':
      // DSH 0.1 starts a fork with an empty inbox, whatever its parent's held.
      if ((record.seq ?? Number.POSITIVE_INFINITY) < (timeline.inherited ?? 0)) break
      timeline.inheritedSteps &&= Math.min(timeline.inheritedSteps, timeline.steps.length)
      timeline.inbox[record.queue].splice(record.start, record.removed, ...record.added)
      break
    case 'compaction':
      compactInputs(timeline, record.throughSeq)
      break
    case 'call':
      if (step) startCall(timeline, step, record)
      break
    case 'result':
      if (step) settleCall(timeline, step, record)
      break
    case 'job-end':
      settleJob(timeline, step, record)
      endSubagentJob(timeline, record.id, `[status: ${record.status}`)
      break
    case 'member-start':
      startMember(timeline, record)
      break
    case 'member-end':
      endMember(timeline, record)
      break
    case 'forked':
      // They go on being delivered to the session that set them.
      timeline.reminders = []
      timeline.inheritedSteps = timeline.steps.length
      break
    case 'plan-mode':
      timeline.planMode = record.active
      break
    case 'delivery':
      for (const path of record.paths) {
        timeline.deliveries.push({
          step: timeline.steps.length,
          path: pathFrom(timeline.workspace, timeline.cwd, path),
        })
      }
      break
    case 'approval-asked': {
      const { id, toolName, callId, reason } = record
      if (openTurn(timeline)) timeline.waits.push({ kind: 'approval', id, toolName, callId, text: reason })
      break
    }
    case 'approval-decided':
      timeline.waits = timeline.waits.filter(({ kind, id }) => kind !== 'approval' || id !== record.id)
      break
    default:
      if (step) applyToReply(step, record)
  }
}

export function foldTimeline(records: Iterable<SessionRecord>): Timeline {
  const timeline = createTimeline()
  for (const record of records) applyRecord(timeline, record)
  return timeline
}

/** What the records say. A log that a killed host left mid-turn still reads as running. */
export function activityOf(timeline: Timeline): 'idle' | 'running' | 'waiting' {
  if (!openTurn(timeline)) return 'idle'
  return timeline.waits.length > 0 ? 'waiting' : 'running'
}
