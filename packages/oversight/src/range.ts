/** Steps, counted from 1, with both ends included. */
export interface StepRange {
  from: number
  to: number
}

export const wholeRun = ({ steps }: { steps: unknown[] }): StepRange => ({ from: 1, to: steps.length })
