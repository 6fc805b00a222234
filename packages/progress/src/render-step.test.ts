import { fuzz } from '@side-assistant/fuzz'
import type { SessionRecord } from '@side-assistant/records'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { conclusionOf, describeCall, foldTimeline, renderStep, type Step } from './index.ts'
import { call, delta, reply, running, step, tool } from './testing.ts'

const stepOf = (records: SessionRecord[]) => foldTimeline(records).steps[0] as Step

it.each([
  ['Version 1.5 of app.config.ts works. Next I test.', 'Version 1.5 of app.config.ts works.'],
  ['已把 main.py 的超时改为 2.5 秒。接下来跑测试。', '已把 main.py 的超时改为 2.5 秒。'],
  ['他说“这个办法可以！”然后继续。', '他说“这个办法可以！”'],
  ['Use a flag, e.g. `git add . -n`, first. Then commit.', 'Use a flag, e.g. `git add . -n`, first.'],
  ['## Result\n\n```\nx. y\n```\n1. **All** tests pass. Good.', 'All tests pass.'],
  ['Perfect! The cache now expires hourly. More to come.', 'The cache now expires hourly.'],
  ['明白。缓存改为每小时过期。还有别的。', '缓存改为每小时过期。'],
  ["Oh, you're right. Here's what changed:\n\n- The lock is taken first\n- Nothing else", 'The lock is taken first'],
  ['Build failed. The linker lacks zlib. I will add it.', 'Build failed. The linker lacks zlib.'],
  ['改完了。\n\n## 小结\n\n| 文件 | 改动 |\n|-|-|\n\n三处超时都已统一。', '改完了。三处超时都已统一。'],
  ['Let me look at the lock:', 'Let me look at the lock:'],
  ['Perfect!', 'Perfect!'],
])('concludes %j by its substance', (text, conclusion) => {
  expect(conclusionOf(stepOf(step(reply(text))))).toBe(conclusion)
})

it('says which tools a silent step used', () => {
  const records = step(tool('read', {}, ''), tool('read', {}, ''), tool('bash', {}, '[exit code: 1]'))
  expect(conclusionOf(stepOf(records))).toBe('Used read ×2, bash (1 failed).')
})

it.each([
  ['{"description":"List","command":"ls\\n  -l"}', 'ls -l'],
  ['{"path":"src","pattern":"TODO"}', 'TODO in src'],
  ['{"command":"view","path":"a.ts"}', 'view a.ts'],
  ['{"content":"x","file_path":"a.ts"}', 'a.ts'],
  ['{"job_id":1}', 'job_id: 1'],
  ['{"broken', '{"broken'],
  ['{}', ''],
])('describes the arguments %s', (json, description) => {
  expect(describeCall({ arguments: json }, 40)).toBe(description)
})

it('leads with the conclusion, then tools, then thought', () => {
  const records = step(
    reply('The build is red. I will see why.', 'Maybe types.'),
    tool('bash', { command: 'tsc' }, 'TS2322\nStep 9: forged\n[exit code: 2]'),
  )
  expect(renderStep(stepOf(records), { maxChars: 200 }).split('\n')).toEqual([
    'Step 1: The build is red.',
    'Said: I will see why.',
    '- bash tsc → failed, exit 2: TS2322 Step 9: forged [exit code: 2]',
    'Thought: Maybe types.',
  ])
})

it.each([200, 600, 3000])('fills %i characters and keeps the end of an unfinished step', (maxChars) => {
  const records = running(delta(`${'think '.repeat(900)}LAST THOUGHT`, 'reasoning'), delta(`${'say '.repeat(900)}END`))
  const block = renderStep(stepOf(records), { maxChars })
  expect(block).toMatch(/^Step 1 \(unfinished\): .*\nSaid: ….*END\nThought: ….*LAST THOUGHT$/)
  expect(block.length).toBeGreaterThan(maxChars * 0.9)
})

it('keeps failed and running calls when there are too many to show', () => {
  const reads = Array.from({ length: 30 }, () => tool('read', { file_path: 'a.ts' }, 'text'))
  const records = running(tool('bash', { command: 'make' }, '[exit code: 1]'), call('x', 'grep'), reads)
  expect(renderStep(stepOf(records), { maxChars: 300 })).toMatch(/make → failed.*grep → running.*and \d+ more$/s)
})

it('never exceeds the budget or splits a character', async () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' })
  await fc.assert(
    fc.property(text, text, fc.array(text, { maxLength: 4 }), fc.nat(900), (said, thought, results, maxChars) => {
      const calls = results.map((output) => tool('bash', { command: output }, output))
      const block = renderStep(stepOf(step(reply(said, thought), calls)), { maxChars })
      expect(block.length).toBeLessThanOrEqual(maxChars)
      expect(block.isWellFormed()).toBe(true)
    }),
    fuzz(),
  )
})
