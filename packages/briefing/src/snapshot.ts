import type { Timeline } from '@side-assistant/progress'

/** The timeline as it is now, whatever is added to it during a pause. Only its last turn and step can still change. */
export function snapshotOf(timeline: Timeline): Timeline {
  const { turns, steps, inputs, waits } = timeline
  const snapshot = { ...timeline, turns: [...turns], steps: [...steps], inputs: [...inputs], waits: [...waits] }
  const [turn, step] = [turns.at(-1), steps.at(-1)]
  if (step?.done === false) snapshot.steps[steps.length - 1] = { ...step, calls: step.calls.map((it) => ({ ...it })) }
  if (turn)
    snapshot.turns[turns.length - 1] = { ...turn, steps: snapshot.steps.slice(steps.length - turn.steps.length) }
  return snapshot
}
