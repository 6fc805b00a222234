import type { RecordOf, Todo } from '@side-assistant/records'
import { abandonCalls } from './fold-calls.ts'
import type { Step, Timeline, Turn } from './timeline.ts'
import { lateAnswersIn } from './user-words.ts'

export function openTurn({ turns }: Timeline): Turn | undefined {
  const turn = turns.at(-1)
  return turn?.outcome ? undefined : turn
}

export function openStep({ steps }: Timeline): Step | undefined {
  const step = steps.at(-1)
  return step?.done ? undefined : step
}

export function startTurn(timeline: Timeline, time?: number): Turn {
  // DSH mends a log that a crash has cut. It is rc.8 that ends only the step, when stopped before the provider's first byte.
  const last = openTurn(timeline)?.steps.at(-1)
  endTurn(timeline, { kind: 'turn-end', outcome: last?.done && !hasResponded(last) ? 'aborted' : 'interrupted' })
  const number = timeline.turns.length + 1
  const sentBetweenTurns = timeline.inputs.slice(timeline.inputs.findLastIndex(({ turn }) => turn < number) + 1)
  const turn: Turn = { number, inputs: sentBetweenTurns, steps: [], startedAt: time }
  timeline.turns.push(turn)
  timeline.todos = []
  return turn
}

export function endTurn(timeline: Timeline, { outcome, error, time }: RecordOf<'turn-end'>): void {
  endStep(timeline, time)
  timeline.waits = []
  const turn = openTurn(timeline)
  if (!turn) return
  if (timeline.goal && outcome !== 'completed') timeline.isGoalHalted = true
  turn.outcome = outcome
  turn.error = error
  turn.endedAt = time
}

export function startStep(timeline: Timeline, time?: number): void {
  endStep(timeline)
  const turn = openTurn(timeline) ?? startTurn(timeline, time)
  const number = timeline.steps.length + 1
  const step: Step = { number, turn: turn.number, reasoning: '', text: '', calls: [], done: false, startedAt: time }
  turn.steps.push(step)
  timeline.steps.push(step)
}

const hasResponded = (step: Step) => step.replied || step.calls.length > 0

export function endStep(timeline: Timeline, time?: number): void {
  const step = openStep(timeline)
  if (!step) return
  abandonCalls(timeline, step)
  if (!hasResponded(step)) step.interrupted = true
  step.retry = undefined
  step.done = true
  step.endedAt = time
}

export function addInput(timeline: Timeline, { kind: _, ...fields }: RecordOf<'input'>): void {
  const turn = openTurn(timeline)
  const step = openStep(timeline)
  const input = {
    ...fields,
    ...(fields.source === 'user-question-reply' && { userWords: lateAnswersIn(fields.text) }),
    turn: turn?.number ?? timeline.turns.length + 1,
    step: step && !hasResponded(step) ? step.number : timeline.steps.length + 1,
  }
  timeline.inputs.push(input)
  turn?.inputs.push(input)
}

const todoInHand = (todos: Todo[]) => todos.find(({ status }) => status === 'in_progress')?.content

export function setTodos(timeline: Timeline, todos: Todo[]): void {
  const [step, todo] = [openStep(timeline), todoInHand(todos)]
  if (step && todo && todo !== todoInHand(timeline.todos)) step.todo = todo
  timeline.todos = todos
}

/** Where a position is unknown the input counts as compacted, which at worst makes a sender repeat itself. */
export function compactInputs(timeline: Timeline, throughSeq = Number.POSITIVE_INFINITY): void {
  const { inputs } = timeline
  while (timeline.compactedInputs < inputs.length && (inputs[timeline.compactedInputs]?.seq ?? 0) <= throughSeq) {
    timeline.compactedInputs++
  }
}
