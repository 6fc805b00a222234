import { cutLog } from '@side-assistant/bench/cut-log'
import { expect, test } from 'vitest'
import { tinyLog } from '../testing.ts'

const log = tinyLog([['One.', 'Two.'], ['Three.']])

test('leaves a turn open that went on after the step, and ends one that did not', () => {
  expect([1, 2, 3].map((step) => cutLog(log, step).isRunning)).toEqual([true, false, false])
  expect(JSON.stringify(cutLog(log, 2))).not.toMatch(/part 2|Three/)
  expect(() => cutLog(log, 4)).toThrow('ends at step 3')
})

test('moves the clock so that the cut is now', () => {
  const { header, rows } = cutLog(log, 1, 5000)
  expect([header.createdAt, rows.at(-1)?.time]).toEqual([4995, 5000])
})
