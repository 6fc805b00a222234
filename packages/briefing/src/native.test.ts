import { call, reply, result, running, step, tool, turn, user } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { brief, describeHits, notesOn } from './index.ts'
import { bash, busy, runIn, runOf, sectionOf } from './testing.ts'

const question = 'What is it doing?'
const stepsIn = (run: Parameters<typeof brief>[0]) => sectionOf(brief(run, { question }), 'steps').split('\n')
const summary = (text: string) =>
  user(`<compacted-summary>${text}</compacted-summary>`, { human: false, source: 'compact' })

test('a long run with no words is told by its descriptions, with how they ended, and by its latest summary', () => {
  const silent = Array.from({ length: 150 }, (_, index) => [
    step(bash(`node part.js ${index}`, '', { description: `处理第 ${index} 批` })),
    step(bash('git status', '', { description: '看一下状态' })),
  ])
  const refused = tool('pwsh', { command: 'rm logs', description: '清空日志' }, 'the user rejected it', {
    isError: true,
  })
  const run = runOf(
    turn(step(refused), step(summary('旧的。')), silent.slice(0, 9), step(summary('价格按分存。')), silent.slice(9)),
  )
  const outline = sectionOf(brief(run, { question }), 'outline')
  for (const told of ['Step 1: 清空日志 (rejected)', '处理第 3 批', 'summary of earlier work: 价格按分存。']) {
    expect(outline).toContain(told)
  }
  expect(outline).not.toMatch(/旧的|Step 4: 看一下状态/)
  expect(brief(runOf(turn(step(), step(summary('旧的。')))), { question })).not.toContain('旧的')
})

test.each(["Set-Location -LiteralPath 'D:\\商店'; dir", 'cd /d "D:\\商店" && dir', 'sl -Path D:\\商店\r\ndir'])(
  '%j loses its change of folder',
  (command) => {
    expect(stepsIn(runIn('D:\\商店', turn(step(tool('pwsh', { command }, '')))))[1]).toBe('- pwsh (exit 0): dir')
  },
)

test('what a program or a job passes on is told once', () => {
  const run = runOf(
    turn(
      step(
        call('p', 'run_code', { description: 'List' }),
        { kind: 'call', id: 'p:1', parentId: 'p', name: 'bash', arguments: '{"command":"ls"}' },
        result('p:1', 'a.txt'),
        result('p', 'a.txt\nfound 1'),
      ),
      step(bash('serve', 'started background job bash-1', { run_in_background: true })),
      step(tool('job_output', { job_id: 'bash-1' }, '[stderr]\nport taken\n[status: running]')),
    ),
  )
  expect(stepsIn(run)).toEqual([
    'Step 1:',
    '- run_code: List',
    '  > found 1',
    '- bash (exit 0): ls',
    '  > a.txt',
    'Step 2:',
    '- bash (job bash-1, running): serve',
    'Step 3:',
    '- job_output: bash-1',
    '  > port taken',
  ])
})

test('a choice is told with what it means and what else was offered', () => {
  const options = [{ label: 'A' }, { label: 'B', description: 'Drops the old table' }]
  const questions = [{ id: 'q', question: 'Which way?', options }]
  const answer = JSON.stringify({ answers: [{ id: 'q', selected: ['B'] }] })
  expect(stepsIn(runOf(turn(step(tool('ask_user_question', { questions }, answer))))).slice(1)).toEqual([
    '- ask_user_question: offered A; B',
    'Step 1, user: Asked “Which way?”, answered: B (Drops the old table)',
  ])
})

test('a subagent is known by its number, and its report by its substance', () => {
  const parts = [
    'Background subagent f00 finished and will do no further work unless you send it more.',
    'Its closing message:',
    'Perfect! Now let me write a short summary. Nine otters live here.',
  ]
  const report = user(parts.join('\n\n'), { human: false, source: 'subagent-settled', sender: 'f00', parts })
  const run = runOf(turn(step(tool('subagent', { description: 'Count' }, 'started subagent f00')), step(report)))
  const briefing = brief(run, { question })
  expect(briefing).toMatch(/- subagent \(#1\): Count\nStep 2, from subagent #1: .*Nine otters/)
  expect(briefing).toContain('finished, reported: Nine otters live here.')
  expect(briefing).not.toMatch(/f00|Perfect/)
})

test('a later briefing tells how a push in the background has ended', () => {
  const start = turn(
    step(bash('git push', 'started background job bash-1', { run_in_background: true })),
    step(reply('Sent.')),
  )
  const first = brief(runOf(start), { question })
  expect(first).toContain('step 1, push outcome unknown')
  const run = runOf(start, { kind: 'job-end', id: 'bash-1', status: 'completed', detail: 'exit code: 0' })
  const second = brief(run, { question, earlier: [first] })
  expect(second).toContain('step 1, push worked')
  expect(brief(run, { question, earlier: [first, second] })).toContain('Nothing has changed')
})

test('an action that a briefing on the time away passed over is in the next record', () => {
  const start = turn(busy(2))
  const run = runOf(start, turn(step(bash('git push')), busy(3)))
  const first = brief(runOf(start), { question })
  const away = brief(run, { question, earlier: [first], subject: { kind: 'away', from: 5 } })
  expect(sectionOf(brief(run, { question, earlier: [first, away] }), 'record')).toContain('step 3, push worked')
})

test('in little room a list still names one item, and a commit its message', () => {
  const commit = bash(`git commit -m "$(cat <<'EOF'\nRound prices\nEOF\n)"`)
  const run = runOf(
    turn(step(commit), step(bash('npm test -- --reporter verbose cart', 'Error\nError: no cart\n[exit code: 1]'))),
  )
  expect(brief(run, { question, maxChars: 2000 })).toContain('cart → Error: no cart')
  expect(brief(run, { question })).toContain('commit worked: git commit -m Round prices')
})

test('a range names the call that waits, and a hit has no wrapper', () => {
  const run = runOf(
    running(call('c', 'bash', { command: 'rm a' }), { kind: 'approval-asked', id: 'a', toolName: 'bash', callId: 'c' }),
  )
  expect(notesOn(run, { maxChars: 2000 })).toContain('- bash (running): rm a')
  const excerpt = 'Result: <path>a.ts</path> <type>file</type> <content> 1: let a </content>'
  expect(describeHits(run, [{ step: 1, kind: 'result', excerpt, score: 1 }])).toBe('Step 1, result: a.ts 1: let a')
})
