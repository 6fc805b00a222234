import { foldTimeline } from '@side-assistant/progress'
import { flat, reply, running, step, tool, turn, user } from '@side-assistant/progress/testing'
import { expect, it } from 'vitest'
import { digest } from './index.ts'

const short = foldTimeline(
  flat(
    turn(
      step(user('Fix the login.'), user('Rules', { human: false }), tool('write', { file_path: 'a.ts' }, 'ok')),
      step(tool('bash', { command: 'npm test' }, 'E42\n[exit code: 1]')),
      step(reply('One test still fails. Sorry.')),
    ),
    running(user('Use tabs.'), reply('Reformatting.'), user('And semicolons.')),
  ),
)

const requests: Record<number, string> = { 0: 'Port the parser.', 3: 'Actually, keep the API.', 5: '不要修改 schema。' }
const long = foldTimeline(
  Array.from({ length: 60 }, (_, index) =>
    turn(
      step(user(requests[index] ?? `Go on with part ${index}. ${'More detail. '.repeat(20)}`), reply('Working.')),
      step(
        tool('write', { file_path: `part${index}.ts` }, 'ok'),
        tool('bash', { command: `t${index}` }, '[exit code: 1]'),
      ),
      step(reply(`Part ${index} is ported.`)),
    ),
  ).flat(),
)

it('tells a short session in full, citing steps', () => {
  expect(digest(short, { maxChars: 2000 }).split('\n')).toEqual([
    'Original request:',
    '- step 1: Fix the login.',
    'The user later said:',
    '- step 5: And semicolons.',
    '- step 4: Use tabs.',
    'Turn outcomes:',
    '- step 3: completed. One test still fails.',
    'Files changed:',
    '- step 1: a.ts',
    'Open failures:',
    '- step 2: bash npm test → failed, exit 1: E42 [exit code: 1]',
    'Other steps:',
    '- step 4: (unfinished) Reformatting.',
    '- step 2: bash npm test → failed, exit 1: E42 [exit code: 1]',
    '- step 1: write a.ts → ok: ok',
  ])
})

it.each([800, 4000])('keeps the request, old corrections and the newest of the rest in %i characters', (maxChars) => {
  const text = digest(long, { maxChars })
  for (const kept of [...Object.values(requests), 'part 59', 'Part 59 is ported.', 'part59.ts', 'bash t59']) {
    expect(text).toContain(kept)
  }
  expect(text).toMatch(/\nLeft out: \d+ user messages, \d+ outcomes, \d+ files, \d+ failures, \d+ steps\.$/)
  expect(text.length).toBeGreaterThan(maxChars * 0.9)
})

it('puts the request before all else in a small budget', () => {
  expect(digest(long, { maxChars: 100 })).toContain('Port the parser.')
})

it('covers only the steps asked for', () => {
  expect(new Set(digest(short, { maxChars: 2000, from: 2, to: 2 }).match(/step \d+/g))).toEqual(new Set(['step 2']))
  expect(digest(short, { maxChars: 2000, to: 4 })).not.toContain('semicolons')
  expect(digest(short, { maxChars: 2000, from: 5 })).toBe('The user later said:\n- step 5: And semicolons.')
})

it('reports a turn that failed before its first step', () => {
  const timeline = foldTimeline([
    { kind: 'turn-start' },
    { kind: 'turn-end', outcome: 'error', error: { message: 'No key' } },
  ])
  expect(digest(timeline, { maxChars: 400 })).toContain('error (No key)')
})

it('does not let a long request push out a short outcome', () => {
  const timeline = foldTimeline(turn(step(user('word '.repeat(900)), reply('DONE'))))
  expect(digest(timeline, { maxChars: 800 })).toContain('step 1: completed. DONE')
})

it('gives the goal of a session that has no request', () => {
  const timeline = foldTimeline(turn({ kind: 'goal', goal: { objective: 'Ship it', phase: 'active' } }, step()))
  expect(digest(timeline, { maxChars: 800 })).toContain('Goal:\n- (active) Ship it')
})
