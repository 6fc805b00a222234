import { expect, it } from 'vitest'
import { editedPaths, foldTimeline, pathFrom, sentencesOf } from './index.ts'
import { step, tool, turn, user } from './testing.ts'

// At this length, work that grows with its square outlasts the test's time limit many times over.
const LONG = 300_000

it('steps over a row of dots that ends no sentence', () => {
  const dots = '.'.repeat(LONG)
  expect(sentencesOf(`${dots}x. Next`)).toEqual([`${dots}x.`, ' Next'])
})

it('reads a patch whose path is full of spaces', () => {
  const path = `a${' '.repeat(LONG)}b`
  expect(editedPaths({ name: 'apply_patch', arguments: JSON.stringify({ input: `*** Add File: ${path} ` }) })).toEqual([
    path,
  ])
})

it('does not resolve a path that is longer than any real one', () => {
  const path = pathFrom('/work', '.', `/work/${'a/'.repeat(LONG)}`)
  expect(path).toMatch(/^\/work\/a.*….*a\/$/)
  expect(path.length).toBe(1024)
})

it('tells with each outcome of a job what its output has gained, and ends it on a notice full of brackets', () => {
  const read = (text: string) => step(tool('job_output', { job_id: 'a' }, `${text}\n[status: running]`))
  const notice = `background job a ${'[status: x '.repeat(10)}[status: completed, exit code: 3]${' [status: '.repeat(LONG)}`
  const { outcomes } = foldTimeline(
    turn(
      step(tool('bash', { command: 'make', run_in_background: true }, 'started background job a')),
      read('one'),
      read('two'),
      user(notice, { human: false, source: 'tool-jobs' }),
    ),
  )
  expect(outcomes.filter(({ call }) => call.kind === 'shell').slice(1)).toMatchObject([
    { added: 'one', output: 'one' },
    { added: 'two', output: 'one\ntwo' },
    { added: '', exitCode: 3 },
  ])
})
