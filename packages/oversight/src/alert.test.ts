import { foldTimeline } from '@side-assistant/progress'
import { call, flat, reply, running, step, tool, turn } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { alertOf } from './index.ts'

type Records = Parameters<typeof flat>

const alertAfter = (...records: Records) => alertOf(foldTimeline(flat(...records)))
const inTurn = (...steps: Records) => alertAfter({ kind: 'turn-start' }, ...steps)
const fails = (output = '1 failed', command = 'npm test') =>
  step(tool('bash', { command }, `${output}\n[exit code: 1]`))
const passes = step(tool('bash', { command: 'npm test' }, 'ok'))
const edits = step(tool('write', { file_path: 'a.ts', content: 'x' }, 'Created file'))

test('an approval and a question wait, until they are answered', () => {
  const asked = running({ kind: 'approval-asked', id: 'a', toolName: 'bash', reason: 'Needs the network' })
  expect(alertAfter(asked)).toEqual({ kind: 'waiting', key: 'waiting a', text: 'Needs the network' })
  expect(alertAfter(asked, { kind: 'approval-decided', id: 'a' })).toBeUndefined()
  expect(alertAfter(running(call('q', 'ask_user_question', { questions: [{ question: 'Tabs?' }] })))?.text).toBe(
    'Tabs?',
  )
})

test('a turn that ends is finished or failed, each turn under a key of its own', () => {
  const done = turn(step(reply('Perfect! All is green. Details follow.')))
  expect(alertAfter(done, done)).toEqual({ kind: 'finished', key: 'finished 2', text: 'All is green.' })
  const failed = inTurn({ kind: 'turn-end', outcome: 'error', error: { message: 'Rate limit' } })
  expect(failed).toMatchObject({ kind: 'failed', text: 'Rate limit' })
})

test('the same call failing three times alerts once, also when edits change nothing but its timing', () => {
  const alert = inTurn(fails(), fails('other words'), fails())
  expect(alert).toMatchObject({ kind: 'repeating', text: 'bash npm test' })
  expect(inTurn(fails(), fails(), fails(), fails())).toEqual(alert)
  expect(inTurn(fails('1 failed in 9ms'), edits, fails('1 failed in 1.2s'), edits, fails('1 failed in 31ms'))).toEqual(
    alert,
  )
})

test.each<[string, Records]>([
  ['a long, silent test run', [{ kind: 'step-start', time: 0 }, call('c', 'bash', { command: 'npm test' })]],
  ['two failures', [fails(), fails()]],
  ['three different commands failing', [fails('x', 'a'), fails('x', 'b'), fails('x', 'c')]],
  ['failures with a pass between', [fails(), fails(), passes, fails()]],
  ['failures that were then fixed', [fails(), fails(), fails(), passes]],
  ['fewer tests failing after each edit', [fails('3 failed'), edits, fails('2 failed'), edits, fails('1 failed')]],
  ['a turn that the user stopped', [fails(), { kind: 'turn-end', outcome: 'aborted' }]],
  [
    'one round of an active goal',
    [
      { kind: 'goal', goal: { objective: 'Ship', phase: 'active' } },
      passes,
      { kind: 'turn-end', outcome: 'completed' },
    ],
  ],
])('no alert for %s', (_case, records) => {
  expect(inTurn(...records)).toBeUndefined()
})
