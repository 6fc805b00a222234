import type { Input, Step, Timeline } from '@side-assistant/progress'

export interface Options {
  /** The most that the result's `length` may be. */
  maxChars: number
  /** The first step to cover, counting from 1. */
  from?: number
  /** The last step to cover. Without it, messages that no step has seen yet are covered too. */
  to?: number
  /** For a caller that has seen the disk: a digest lists no edited file but these. */
  onlyFiles?: string[]
}

export interface Stretch {
  steps: Step[]
  inputs: Input[]
  onlyFiles?: Set<string>
}

function checkCount(name: string, value: unknown): void {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return
  const given = typeof value === 'string' ? JSON.stringify(value) : String(value)
  throw new RangeError(`${name} must be a whole number, 0 or more, but is ${given}`)
}

/** Checks the options and picks what they cover. */
export function stretchOf(timeline: Timeline, options: Options): Stretch {
  checkCount('maxChars', options?.maxChars)
  const { from = 1, to = timeline.steps.length + 1 } = options
  checkCount('from', from)
  checkCount('to', to)
  return {
    steps: timeline.steps.slice(Math.max(0, from - 1), to),
    inputs: timeline.inputs.filter(({ step }) => step >= from && step <= to),
    onlyFiles: options.onlyFiles && new Set(options.onlyFiles),
  }
}
