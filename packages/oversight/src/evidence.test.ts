import { fuzz } from '@side-assistant/fuzz'
import { foldTimeline } from '@side-assistant/progress'
import { flat, running, step, tool, turn } from '@side-assistant/progress/testing'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { catchUpOn, evidenceOf } from './index.ts'

const bash = (command: string, exitCode = 0, more = {}) =>
  tool('bash', { command, ...more }, exitCode ? `oops\n[exit code: ${exitCode}]` : 'fine')
const edit = (file_path: string) => tool('edit', { file_path, old_string: 'a', new_string: 'b' }, 'Edited.')
const checksAfter = (...call: Parameters<typeof bash>) =>
  evidenceOf(foldTimeline(turn(step(bash(...call)))))?.checks.map(({ kind, outcome }) => `${kind} ${outcome}`) ?? []

test.each([
  ['npm test', 0, ['test passed']],
  ['cd app && CI=1 pnpm --filter web run test:unit 2>&1', 1, ['test failed']],
  ['timeout 60s python3 -m pytest -q "tests/a b.py"', 0, ['test passed']],
  ['./node_modules/.bin/vitest run\n', 0, ['test passed']],
  ['(cd core && cargo clippy --all)', 101, ['lint failed']],
  ['npx --yes tsc -p . --noEmit', 2, ['lint failed']],
  ['./gradlew clean build', 0, ['build passed']],
  ['pnpm --filter "a" test', 1, ['test failed']],
  ['make -j4', 0, ['build passed']],
  ['node --test', 1, ['test failed']],
  ['rm -rf out; go test ./...', 1, ['test failed']],
  ['npm run build && npm test', 0, ['build passed', 'test passed']],
  ['set -o pipefail; npm test | tail -5', 1, ['test failed']],
])('%j with exit code %i is %j', (command, exitCode, expected) => {
  expect(checksAfter(command, exitCode)).toEqual(expected)
})

test.each([
  ['npm test | tail -5', 0],
  ['npm test || true', 0],
  ['npm test; echo done', 0],
  ['npm test &', 0],
  ['true || npm test', 0],
  ['npm ci && npm test', 1],
  ['pytest a; pytest b', 0],
])('the exit code of %j proves nothing about the tests', (command, exitCode) => {
  expect(checksAfter(command, exitCode)).toEqual(['test unknown'])
})

test('tests in the background, or killed, have no outcome and no exit code', () => {
  const killed = tool('bash', { command: 'npm test' }, '[timed out after 100ms]')
  for (const call of [bash('npm test', 0, { run_in_background: true }), killed]) {
    expect(evidenceOf(foldTimeline(turn(step(call))))?.checks).toMatchObject([
      { outcome: 'unknown', exitCode: undefined },
    ])
  }
})

test.each([
  'test -f a.txt',
  'grep -r test src',
  'cat jest.config.js',
  'mkdir build',
  'echo "a; npm test"',
  "git commit -m 'x && npm test'",
  'npm install jest',
  'pytest --version',
  'make clean',
  '# npm test',
  'cat > ci.sh <<EOF\nnpm test\nEOF',
])('%j is no check', (command) => {
  expect(checksAfter(command)).toEqual([])
})

test('each kind shows its last run and the files edited after it, within one step too', () => {
  const todos = [
    { content: 'Fix', status: 'completed' },
    { content: 'Document', status: 'pending' },
  ] as const
  const records = turn(
    step(bash('npm test', 1)),
    step(edit('a.ts'), bash('npm test'), edit('b.ts')),
    step(bash('eslint .'), { kind: 'todos', todos: [...todos] }),
    step(edit('c.ts'), tool('edit', { file_path: 'd.ts' }, 'No match', { isError: true })),
  )
  expect(evidenceOf(foldTimeline(records))).toMatchObject({
    checks: [
      { kind: 'lint', command: 'eslint .', step: 3, outcome: 'passed', exitCode: 0, changedSince: ['c.ts'] },
      { kind: 'test', command: 'npm test', step: 2, outcome: 'passed', exitCode: 0, changedSince: ['c.ts', 'b.ts'] },
    ],
    stillFailing: [],
    changedFiles: 3,
    openTodos: ['Document'],
  })
})

test('there is no evidence while a turn runs, or after one that only talked', () => {
  expect(evidenceOf(foldTimeline(running(bash('npm test'))))).toBeUndefined()
  expect(evidenceOf(foldTimeline(turn(step(bash('ls')))))).toBeUndefined()
})

test('no line that failed is ever said to have passed', async () => {
  const word = fc.constantFrom(
    'npm test',
    'make',
    'cd x',
    '&&',
    '||',
    '|',
    ';',
    '\n',
    '"',
    "'",
    '<<E',
    '(',
    ')',
    '#',
    '\\',
  )
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 12 }), (words) => {
      expect(checksAfter(words.join(' '), 1).join()).not.toContain('passed')
    }),
    fuzz(500),
  )
})

test('catching up tells only what came after the step last seen', () => {
  const records = flat(
    turn(step(edit('old.ts'), bash('make', 2))),
    { kind: 'turn-start' },
    step(bash('npm test', 1), edit('a.ts')),
    step(bash('npm test', 1)),
    step(bash('npm test'), bash('eslint .', 1), { kind: 'todos', todos: [{ content: 'Fix', status: 'completed' }] }),
    { kind: 'step-start' },
  )
  expect(catchUpOn(foldTimeline(records), 1)).toEqual({
    steps: 3,
    changedFiles: ['a.ts'],
    actions: [],
    failedCommands: [
      { step: 4, command: 'eslint .', exitCode: 1, fixed: false },
      { step: 3, command: 'npm test', exitCode: 1, fixed: true },
    ],
    todos: { done: 1, total: 1 },
  })
})

test('a failure is not hidden by another suite passing, only by one that covers it', () => {
  const failing = (...commands: [string, number][]) =>
    evidenceOf(foldTimeline(turn(commands.map((command) => step(bash(...command))))))?.stillFailing
  expect(failing(['npm run test:e2e', 1], ['npm run test:unit', 0])).toEqual([{ command: 'npm run test:e2e', step: 1 }])
  expect(failing(['pytest a.py', 1], ['pytest', 0])).toEqual([])
})

test('tests behind a `cd` that failed never ran', () => {
  const call = tool(
    'bash',
    { command: 'cd nope && npm test' },
    'bash: line 1: cd: nope: No such file or directory\n[exit code: 1]',
  )
  expect(evidenceOf(foldTimeline(turn(step(call))))).toBeUndefined()
})

test('tests in the background take their outcome from the job’s output', () => {
  const start = tool('bash', { command: 'npm test', run_in_background: true }, 'started background job bash-1')
  const output = tool('job_output', { job_id: 'bash-1' }, '1 failed\n[status: completed, exit code: 1]')
  const timeline = foldTimeline(turn(step(start), step(edit('a.ts')), step(output)))
  expect(evidenceOf(timeline)?.checks).toMatchObject([{ outcome: 'failed', step: 1, changedSince: ['a.ts'] }])
  expect(catchUpOn(timeline, 1).failedCommands).toEqual([{ step: 3, command: 'npm test', exitCode: 1, fixed: false }])
})
