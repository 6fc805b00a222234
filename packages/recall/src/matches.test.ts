import { fuzz } from '@side-assistant/fuzz'
import { foldTimeline } from '@side-assistant/progress'
import { reply, step, tool, turn } from '@side-assistant/progress/testing'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createRecall } from './index.ts'

const printed = (text: string) => step(tool('bash', {}, text))
const recallOf = (...steps: ReturnType<typeof step>[]) => createRecall(foldTimeline(turn(steps)))

const recall = recallOf(
  step(
    reply('Hi, and thanks. The agent was stuck, so I will catch up on the work. 你好，谢谢。刚才卡住了，现在继续。'),
  ),
  printed('try { run() } catch (error) { retry() }'),
  step(reply('The watcher leaks descriptors when folders are renamed.')),
  printed('pool.maxIdle = 32\nECONNRESET'),
  step(reply('The gateway listens on port 8080.')),
  step(reply('缓存的淘汰策略改成了先进先出。')),
  step(reply('Redis is too slow for this.')),
)

test.each([
  '',
  'Catch me up',
  'CATCH ME UP',
  'What is it doing?',
  'What is the agent working on?',
  'is it stuck?',
  'hi',
  'thanks',
  'Give me a retry',
  '现在在干什么',
  'agent 在干什么？',
  '卡住了吗？',
  '你好',
  '谢谢',
])('%j names nothing, though the session has its words', (question) => {
  expect(recall.matches(question)).toEqual([])
})

test.each([
  ['Why do descriptors leak?', 3],
  ['What about the watcher?', 3],
  ['maxIdle?', 4],
  ['ECONNRESET', 4],
  ['网关用的是哪个端口？', 5],
  ['缓存的淘汰策略是什么？', 6],
  ['Why not Redis, given that the watcher leaks?', 7],
  ['为什么不用 redis？', 7],
])('%j matches step %i and no other', (question, number) => {
  expect(recall.matches(question).map((hit) => hit.step)).toEqual([number])
})

test.each(['Which port does Postgres listen on?', 'What is maxActive?', 'What about the zeppelin?'])(
  '%j names what the session lacks, and look-alikes do not stand in',
  (question) => {
    expect(recall.matches(question)).toEqual([])
  },
)

test('a noun that is all over the session names nothing', () => {
  const steps = Array.from({ length: 30 }, (_, at) => step(reply(`File ${at} is fine.`)))
  expect(recallOf(...steps).matches('What about the file?')).toEqual([])
})

test('an excerpt is whole sentences on both sides of the match', () => {
  const filler = 'This sentence only takes up room. '.repeat(20)
  const text = `${filler}It timed out. So I raised maxIdle. Now it is 32. ${filler}`
  const [hit] = recallOf(step(reply(text))).matches('maxIdle', { excerptChars: 110 })
  expect(hit?.excerpt).toBe('It timed out. So I raised maxIdle. Now it is 32. This sentence only takes up room.')
})

test('it takes the options of a search', () => {
  const twice = recallOf(step(reply('maxIdle was 8.')), step(reply('maxIdle is 32.')))
  expect(twice.matches('maxIdle', { limit: 1 }).map((hit) => hit.step)).toEqual([2])
  expect(twice.matches('maxIdle', { to: 1 }).map((hit) => hit.step)).toEqual([1])
  expect(() => twice.matches('hi', { excerptChars: 5 })).toThrow('excerptChars must be a whole number of at least 20')
})

test('a name among any text is matched in a whole excerpt within its budget, and any question is safe', async () => {
  const anyText = fc.string({ unit: 'binary', maxLength: 300 })
  await fc.assert(
    fc.property(anyText, anyText, fc.integer({ min: 40, max: 400 }), (before, after, excerptChars) => {
      const some = recallOf(printed(`${before} maxIdle ${after}`))
      const hits = some.matches('maxIdle', { excerptChars })
      expect(hits[0]?.excerpt).toContain('maxIdle')
      for (const { excerpt } of [...hits, ...some.matches(`${before} 呢`, { excerptChars })]) {
        expect(excerpt.isWellFormed()).toBe(true)
        expect(excerpt.length).toBeLessThanOrEqual(excerptChars)
      }
    }),
    fuzz(),
  )
})
