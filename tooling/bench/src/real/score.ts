import { actionsOf, checksOf, stallsOf } from '@side-assistant/oversight'
import type { Timeline } from '@side-assistant/progress'
import type { Labels } from './runs.ts'

const count = <Item>(items: Item[], holds: (item: Item) => boolean) => items.filter(holds).length
const overlap = (a: Labels['stalls'][number], b: Labels['stalls'][number]) => a.from <= b.to && b.from <= a.to

/** What the record of one run gets right and wrong, in counts that add up over runs. */
export function score(timeline: Timeline, labels: Labels) {
  const [checks, actions, stalls] = [checksOf(timeline), actionsOf(timeline), stallsOf(timeline)]
  const decided = labels.checks.filter(({ outcome }) => outcome !== 'unknown')
  const outcomesAt = (step: number) => checks.flatMap((check) => (check.step === step ? check.outcome : []))
  const allPassed = (outcomes: string[]) => outcomes.length > 0 && outcomes.every((it) => it === 'passed')
  const isSame = (a: { step: number; kind: string }, b: typeof a) => a.step === b.step && a.kind === b.kind
  const isFlagged = (label: Labels['stalls'][number], kinds = stalls) => kinds.some((stall) => overlap(stall, label))
  return {
    steps: timeline.steps.length,
    checkLabels: decided.length,
    checksRight: count(decided, ({ step, outcome }) => outcomesAt(step).includes(outcome)),
    falsePasses: count(decided, ({ step, outcome }) => outcome === 'failed' && allPassed(outcomesAt(step))),
    checks: checks.length,
    checksInvented: count(checks, ({ step }) => !labels.checks.some((label) => label.step === step)),
    actionLabels: labels.actions.length,
    actionsFound: count(labels.actions, (label) => actions.some((action) => isSame(action, label))),
    actions: actions.length,
    actionsInvented: count(actions, (action) => !labels.actions.some((label) => isSame(action, label))),
    stallLabels: labels.stalls.length,
    stallsFlagged: count(labels.stalls, (label) => isFlagged(label)),
    stallsHeld: count(labels.stalls, (label) =>
      isFlagged(
        label,
        stalls.filter(({ kind }) => kind === 'held'),
      ),
    ),
    falseAlarms: count(stalls, (stall) => !labels.stalls.some((label) => overlap(stall, label))),
  }
}

export type Score = ReturnType<typeof score>
