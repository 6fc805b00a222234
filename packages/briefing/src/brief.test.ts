import { call, reply, running, step, tool, turn, user } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { brief } from './index.ts'
import { bash, busy, runOf, sectionOf } from './testing.ts'

const question = 'What is it doing?'
const approval = {
  kind: 'approval-asked',
  id: 'a',
  toolName: 'bash',
  callId: 'c1',
  reason: 'It leaves the sandbox',
} as const

test('a pending command is verbatim, with its line breaks and folder, and is told once', () => {
  const command = `set -e\n${'  echo  "one more line"\n'.repeat(60)}git push --force`
  const run = runOf(turn(busy(200)), running(call('c1', 'bash', { command, workdir: 'api' }), approval))
  const briefing = brief(run, { question })
  expect(sectionOf(briefing, 'pending')).toBe(
    `Step 201 waits for approval of bash.\nDSH asks: It leaves the sandbox\nruns in: api\ncommand:\n${command}\nworkdir: api`,
  )
  expect(briefing.split('git push --force')).toHaveLength(2)
  expect(brief(run, { question, earlier: [briefing] })).not.toContain('<pending>')
})

test('a pending question has every option', () => {
  const options = [{ label: 'Drop it', description: 'Loses the orders' }, { label: 'Keep it' }]
  const run = runOf(running(call('c1', 'ask_user_question', { questions: [{ question: 'The old table?', options }] })))
  expect(sectionOf(brief(run, { question }), 'pending').split('\n').slice(1)).toEqual([
    'questions 1, question: The old table?',
    'questions 1, options 1, label: Drop it',
    'questions 1, options 1, description: Loses the orders',
    'questions 1, options 2, label: Keep it',
  ])
})

test('a request to explain is whole beyond the usual size, even once it has been answered', () => {
  const content = 'A line of the new file.\n'.repeat(2000)
  const asked = [call('c1', 'write', { file_path: 'a.txt', content }), { ...approval, toolName: 'write' }]
  const options = { question, subject: { kind: 'request', callId: 'c1' }, requestChars: 100_000 } as const
  expect(brief(runOf(running(asked)), options)).toContain(content)
  expect(brief(runOf(running(asked)), { question })).toContain('Its middle is left out')
  const late = brief(runOf(turn(step(asked))), options)
  expect(late).toContain('It no longer waits (stopped)')
  expect(late).toContain(content)
})

test('the time away is told with all of its actions, whether or not it was briefed before', () => {
  const release = [
    step(bash('git push origin v2', 'ok')),
    step(bash('npm publish', 'npm error code E403\n[exit code: 1]')),
  ]
  const run = runOf(
    turn(step(bash('rm before.txt')), busy(49), release, busy(200, 'Piece'), step(bash('rm after.txt'))),
  )
  const subject = { kind: 'away', from: 41, to: 252 } as const
  for (const earlier of [[], [brief(run, { question })]]) {
    const briefing = brief(run, { question: 'Catch me up on Part 7', subject, earlier })
    const away = sectionOf(briefing, 'away')
    expect(away).toContain('steps 41–252')
    expect(away).toContain('step 51, push worked: git push origin v2\n  step 52, publish failed: npm publish')
    expect(away).not.toMatch(/before|after/)
    expect(briefing).toContain('\n## Steps 41–')
    expect(briefing).not.toContain('<matches>')
  }
})

test('a later briefing tells only what has changed, and what has gone', () => {
  const start = [step(user('Go.'), bash('git commit -m one')), busy(100), step(bash('npm test', '[exit code: 1]'))]
  const first = brief(runOf(turn(start)), { question })
  expect(sectionOf(first, 'record')).toContain('Open failures:\n  step 102: npm test')
  expect(brief(runOf(turn(start)), { question, earlier: [first] })).toBe(
    '<briefing through="turn 1 step 102">\nNothing has changed.\n</briefing>',
  )
  const later = brief(runOf(turn(start), turn(busy(4, 'Piece'), step(bash('npm test')))), {
    question,
    earlier: [first],
  })
  expect(later.length).toBeLessThan(6000)
  expect(later).toMatch(/Piece 0.*Piece 3.*test passed at step 107.*Open failures: none/s)
  expect(later).not.toMatch(/Part|git commit|Status/)
})

test('a briefing that did not cover the whole run is not built on', () => {
  const earlier = ['<briefing through="turn 1 step 1" history="digest">\n</briefing>']
  expect(brief(runOf(turn(step(user('Use tabs.')))), { question, earlier })).toContain('Use tabs.')
})

test('time and tokens are told as far as they are known', () => {
  const usage = { inputTokens: 1200, cacheReadTokens: 50_000, outputTokens: 300 }
  const minute = 60_000
  const run = runOf(
    { kind: 'turn-start', time: minute },
    { kind: 'step-start', time: minute },
    { kind: 'reply', text: 'On it.', reasoning: '', interrupted: false, usage },
    { kind: 'step-end', time: 4 * minute },
    step(reply('Uncounted.')),
    { kind: 'step-start', time: 60 * minute },
  )
  expect(sectionOf(brief(run, { question, host: { now: 72 * minute } }), 'time').split('\n')).toEqual([
    'Time: 3 min of work in finished steps; the run began 1 h 11 min ago; this turn began 1 h 11 min ago; step 3 began 12 min ago',
    'Tokens: 1,200 in, 50,000 more from the cache, 300 out (without 1 step with no count)',
  ])
  expect(sectionOf(brief(runOf(turn(step(reply('Hi.')))), { question }), 'time')).toBe('Tokens: not logged')
})

test('matches come only for what the question names, and not for what is told anyway', () => {
  const found = step(
    tool('read', { file_path: 'ports.md' }, 'The billing gateway listens on 7431.\nCatch errors early.'),
  )
  const run = runOf(turn(found, busy(200), step(reply('The search index listens on 9200.'))))
  const matchesFor = (question: string) => sectionOf(brief(run, { question }), 'matches')
  expect(matchesFor('Where does the billing gateway listen?')).toMatch(/^Step 1, result: .*7431/)
  expect(matchesFor('Catch me up')).toBe('')
  expect(matchesFor('Where does the search index listen?')).not.toContain('9200')
})

test.each([
  [{}, 'question must be a string'],
  [{ question, maxChars: 10 }, 'maxChars must be a whole number of at least 200, not 10'],
  [{ question, maxChars: '900' }, 'not "900"'],
  [{ question, earlier: 'text' }, 'earlier must be a list of strings'],
  [{ question, subject: { kind: 'step' } }, 'subject.kind must be away, steps or request'],
  [{ question, history: 'all' }, 'history must be one of digest, transcript, none'],
  [{ question, subject: { kind: 'away', from: 5, to: 2 } }, 'subject.to must be a whole number of at least 5'],
])('refuses the options %j', (options, message) => {
  expect(() => brief(runOf(), options as never)).toThrow(message)
})

test('refuses records in place of a timeline', () => {
  expect(() => brief(turn() as never, { question })).toThrow('timeline must be what foldTimeline gives')
})
