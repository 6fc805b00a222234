import { applyRecord, atOnce } from '@side-assistant/progress'
import { call, flat, reply, result, running, step, turn, user } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { brief, briefInSlices } from './index.ts'
import { bash, busy, runOf, sectionOf } from './testing.ts'

const options = { question: 'Now?', hits: [] }
const times = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, at) => make(at))

test.each(['digest', 'transcript'] as const)('a %s in slices tells the run as it was, though it goes on', (history) => {
  const timeline = runOf(
    turn(user('Start.'), busy(30)),
    running(reply('Listing.'), call('c', 'bash', { command: 'ls' }), {
      kind: 'approval-asked',
      id: 'a',
      toolName: 'bash',
      callId: 'c',
      reason: 'Why not',
    }),
  )
  const expected = brief(timeline, { ...options, history })
  const work = briefInSlices(timeline, { ...options, history })
  work.next()
  const later = flat(result('c', 'a.txt'), { kind: 'step-end' }, turn(user('Again.'), busy(2, 'Later')))
  for (const record of later) applyRecord(timeline, record)
  expect(atOnce(work)).toBe(expected)
})

test('of thousands of calls in a step, it tells how many there are, and one that failed', () => {
  const calls = times(3000, (at) => bash(`node part-${at}.js`, at === 5 ? 'Broken\n[exit code: 1]' : ''))
  const steps = sectionOf(brief(runOf(turn(step(calls))), options), 'steps')
  expect(steps).toContain('- 3000 calls in all, of which only some are told')
  expect(steps).toContain('(exit 1): node part-5.js')
  expect(steps).toContain('node part-2999.js')
})

test('of very many requests that wait, the rest are counted', () => {
  const waits = times(60, (at) => ({ kind: 'approval-asked' as const, id: `${at}`, toolName: 'bash', reason: '' }))
  expect(sectionOf(brief(runOf(running(waits)), options), 'pending')).toMatch(/\n10 more wait\.$/)
})

test('of a text with very many lines, both ends are told', () => {
  const text = `First line.\n${times(5000, (at) => at % 10).join('\n')}\nLast line.`
  const steps = sectionOf(brief(runOf(turn(step(reply(text)))), { ...options, maxChars: 100_000 }), 'steps')
  expect(steps).toMatch(/First line\.[^…]+ …\n[^…]+Last line\.$/)
})

test('a notice of a subagent that is full of spaces is told', () => {
  const notice = user(`Background subagent a finished${' '.repeat(300_000)}at last`, { human: false, source: 'agent' })
  expect(brief(runOf(turn(step(notice))), options)).toContain('at last')
})
