import { expect, test } from 'vitest'
import { createReport } from './report.ts'
import { median } from './runs.ts'

test.each([
  ['atMost', 50, 50, 0],
  ['atMost', 51, 50, 1],
  ['atMost', Number.NaN, 50, 1],
  ['atMost', Math.max(), 50, 1],
  ['atMost', 50, Math.min(), 1],
  ['atMost', median([Number.NaN, 1, 2]), 50, 1],
  ['atLeast', 50, 50, 0],
  ['atLeast', 49, 50, 1],
  ['atLeast', 1 / 0, 50, 1],
] as const)('%s, with %d against %d, has %d misses', (bound, value, limit, misses) => {
  const report = createReport()
  report[bound]('A figure', value, limit)
  expect(report.missed).toHaveLength(misses)
})
