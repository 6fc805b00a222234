import { expect, test } from 'vitest'
import { batchesOf } from './batches.ts'

const questions = [...'abcbcbc'].map((run) => ({ run }))

test('no batch has two questions on one run', () => {
  expect(batchesOf(questions).map((batch) => batch.map(({ run }) => run).join(''))).toEqual(['abc', 'bc', 'bc'])
  expect(() => batchesOf(questions, 2)).toThrow('at least 3')
})
