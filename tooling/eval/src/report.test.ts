import { expect, test } from 'vitest'
import { gradeAll } from './grade.ts'
import { reportOf } from './report.ts'
import { CONDITIONS, openResults } from './results.ts'
import type { Source } from './sources/source.ts'
import { scratchFolder } from './testing.ts'

const questions = Array.from({ length: 20 }, (_, id) => ({ id: `${id}`, run: 'a', asOfStep: 1, text: '?', label: '!' }))

/** Takes each given answer for its own verdict, and forgets the first item until it is reminded. */
const grader: Source = {
  name: 'test',
  open: () => ({
    async reply({ messages }) {
      const given = [...JSON.stringify(messages[0]).matchAll(/<given-answer>(\w+)/g)]
      const lines = given.map(([, grade], index) => `${index + 1} ${grade}: as it says`)
      return { text: lines.slice(messages.length === 1 ? 1 : 0).join('\n'), calls: [] }
    },
  }),
}

async function report(firstAnswers: string[], { rounds = 1, answered = 20, isGraded = true } = {}) {
  const results = openResults(scratchFolder())
  const lookUps = Array.from({ length: rounds }, () => [])
  for (const [index, { id }] of questions.slice(0, answered).entries()) {
    const text = firstAnswers[index] ?? 'right'
    for (const condition of CONDITIONS)
      results.answers.add({ question: id, condition, text, lookUps, by: '', build: '' })
  }
  if (isGraded) await gradeAll(questions, results, grader, 'model', 1)
  return reportOf(questions, results)
}

test('19 of 20 right with one look-up meets the targets', async () => {
  expect(await report(['wrong'])).toMatchObject({ isMet: true, summary: expect.stringContaining('| 95.0% | 19 |') })
})

test.each([
  ['with tools: 90.0% right', ['wrong', 'incomplete'], {}],
  ['without tools: 70.0% right', Array(6).fill('wrong'), {}],
  ['with tools: 1 misleading', ['misleading'], {}],
  ['with tools: 2 look-ups', [], { rounds: 2 }],
  ['with tools: 1 unanswered', [], { answered: 19 }],
  ['with tools: 20 ungraded', [], { isGraded: false }],
])('misses %s', async (miss, answers, options) => {
  const { isMet, summary } = await report(answers, options)
  expect(summary).toContain(`Missed ${miss}`)
  expect(isMet).toBe(false)
})
