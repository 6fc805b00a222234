import { fuzz } from '@side-assistant/fuzz'
import { applyRecord, createTimeline, foldTimeline } from '@side-assistant/progress'
import { call, flat, result, step, tool, turn, user } from '@side-assistant/progress/testing'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { actionsOf, checksOf, openFailuresOf, stallsOf } from './index.ts'

const shown = (...records: Parameters<typeof turn>) =>
  checksOf(foldTimeline(turn(...records)))
    .map(({ kind, outcome }) => `${kind} ${outcome}`)
    .join(', ')
const run = (command: string, output: string, exitCode = 0, shell = 'bash') =>
  shown(step(tool(shell, { command }, exitCode ? `${output}\n[exit code: ${exitCode}]` : output)))

describe('what is a check', () => {
  test.each([
    ['npm run check', 'lint'],
    ['npm t', 'test'],
    ['yarn workspace web test', 'test'],
    ['pnpm -C web exec vitest run', 'test'],
    ['python3 test_x.py', 'test'],
    ['node tests/login.mjs', 'test'],
    ['node scripts/verify-login.mjs', 'test'],
    ['pwsh -File verify_install.ps1', 'test'],
    ['uv run --frozen pytest', 'test'],
    ['.venv/bin/python -X utf8 -m pytest', 'test'],
    ['./gradlew :app:test', 'test'],
    ['mvn -q verify', 'test'],
    ['mvn test -DskipTests', 'build'],
    ['./gradlew build -x test', 'build'],
    ['cargo +nightly check', 'lint'],
    ['bin/rails test', 'test'],
    ['bash -c "cd api && go test ./..."', 'test'],
    ['npm run css:build', 'build'],
  ])('%j is a %s', (command, kind) => expect(run(command, 'Finished.')).toBe(`${kind} passed`))

  test.each([
    'pytest --co',
    'make -n test',
    'cargo test --no-run',
    'npx jest --listTests',
    'npm run test:watch',
    'npm run dev',
    'ruff format .',
    'command -v pytest',
    'python latest.py',
    'node verifyer.js',
    'pip install pytest',
  ])('%j is none', (command) => expect(run(command, 'Finished.')).toBe(''))
})

test.each<[string, string, number, string]>([
  ['npm run build 2>&1 | tail -9', 'a.ts(1,1): error TS2305: no such member', 0, 'build failed'],
  ['pytest -q | tail -1', '3 failed, 4 passed in 0.20s', 0, 'test failed'],
  ['pytest -q | tail -1', '7 passed in 0.20s', 0, 'test unknown'],
  ['pytest -q | tail -2', '....... [100%]\n7 passed in 0.20s', 0, 'test passed'],
  ['pytest -q | grep passed', '7 passed in 0.20s', 0, 'test unknown'],
  ['pytest -q > log; tail -2 log', '....... [100%]\n7 passed in 0.20s', 0, 'test passed'],
  ['pytest -q > log; tail -1 log', '7 passed in 0.20s', 0, 'test unknown'],
  ['vitest run 2>&1 | grep pass', ' Test Files  2 passed (2)', 0, 'test unknown'],
  ['vitest run 2>&1 | grep -iE "pass|error"', ' Test Files  2 passed (2)', 0, 'test passed'],
  ['node --test | grep -E "^. (tests|pass|fail)"', '# tests 2\n# pass 2\n# fail 0', 0, 'test passed'],
  ['node --test | grep -E "^. (tests|pass|fail)"', '# tests 2\n# pass 1\n# fail 0', 0, 'test unknown'],
  ['pnpm test 2>&1 | tail -2', 'Test Suites: 1 passed\nTime: 1 s', 0, 'test passed'],
  ['pnpm test 2>&1 | grep passed', 'Test Suites: 1 passed', 0, 'test unknown'],
  ['pytest -q -k nothing | tail -1', '7 deselected in 0.01s', 0, 'test unknown'],
  ['pytest --cov', '7 passed in 0.20s', 1, 'test failed'],
  ['pytest | tail', 'a.ts(1,1): error TS1: printed by a test\n7 passed in 0.20s', 0, 'test passed'],
  ['npm test | tail', 'Tests:       7 passed, 7 total\na.ts(1,1): error TS1: after the tests', 0, 'test failed'],
  ['npm test', '  4 passing (9ms)\n  1 failing', 0, 'test failed'],
  ['go test ./... | tail -2', 'ok  \ta\t0.1s\nok  \tb\t0.1s', 0, 'test passed'],
  ['go test ./... | head -2', 'ok  \ta\t0.1s\nok  \tb\t0.1s', 0, 'test unknown'],
  ['go test ./... | grep ok', 'ok  \ta\t0.1s', 0, 'test unknown'],
  ['go test ./a -run Typo', 'ok  \ta\t0.1s [no tests to run]', 0, 'test unknown'],
  ['npx tsc --noEmit | tail', '(no output)', 0, 'lint passed'],
  ['npx tsc --noEmit | grep "error TS"', '(no output)', 1, 'lint passed'],
  ['npx tsc --noEmit | grep mine.ts', '(no output)', 1, 'lint unknown'],
  ['timeout 5 npx tsc --noEmit | tail', '(no output)', 0, 'lint unknown'],
  ['go vet ./... 2>/dev/null | tail', '(no output)', 0, 'lint unknown'],
  ['pnpm build 2>&1 | tail -2', 'copied\nassets', 0, 'build passed'],
  ['pnpm build 2>&1 | tail -2', 'copied\n[ELIFECYCLE] Command failed with exit code 2.', 0, 'build failed'],
  ['npm run build 2>&1 | tail -2', 'copied\nassets', 0, 'build unknown'],
  ['npm test; echo "exit: $?"', 'whatever\nexit: 1', 0, 'test failed'],
  ['npm test; echo "exit: $?"', 'whatever\nexit: 0', 0, 'test passed'],
  ['npm test | tail; echo "exit: $?"', 'whatever\nexit: 0', 0, 'test unknown'],
  ['npm test && echo GOOD || echo BAD', 'whatever\nGOOD', 0, 'test passed'],
  ['npm test && echo GOOD || echo BAD', 'whatever\nBAD', 0, 'test unknown'],
  ['! npm test', 'whatever', 0, 'test unknown'],
  ['make lint test', 'make: *** [Makefile:4: test] Error 1', 2, 'lint passed, test failed'],
  ['make lint test', 'make: *** [Makefile:2: lint] Error 1', 2, 'lint failed'],
  ['make -j2 lint test', 'make: *** [Makefile:4: test] Error 1', 2, 'lint unknown, test failed'],
  ['npm run lint && npm test', '> a@1.0.0 lint\n> a@1.0.0 test\nbad', 1, 'lint passed, test failed'],
  ['npm run lint && npm test', 'bad', 1, 'lint unknown, test unknown'],
  ['python test_x.py', 'sum is right: False', 0, 'test unknown'],
  ['python test_x.py', '(no output)', 0, 'test unknown'],
])('%j printing %j with exit code %i is %j', (command, output, exitCode, expected) => {
  expect(run(command, output, exitCode)).toBe(expected)
})

test.each<[string, string, number, string]>([
  ['Set-Location D:\\app; npm.cmd test', 'whatever', 0, 'test passed'],
  ['& "C:\\Program Files\\Go\\bin\\go.exe" vet ./...', 'whatever', 1, 'lint failed'],
  ['npm test; "exit=$LASTEXITCODE"', 'whatever\r\nexit=1\r\n', 0, 'test failed'],
  ['npm test 2>&1 | Select-Object -First 3', 'whatever', 0, 'test unknown'],
  ['npm test; Get-Date', 'whatever', 0, 'test unknown'],
  ['if (Test-Path a) { npm test }', 'whatever', 0, 'test unknown'],
  ["@'\nnpm test\n'@ | Set-Content ci.ps1", '', 0, ''],
])('in PowerShell %j printing %j with exit code %i is %j', (command, output, exitCode, expected) => {
  expect(run(command, output, exitCode, 'pwsh')).toBe(expected)
})

describe('how a command ends', () => {
  const start = call('c', 'bash', { command: 'npm test' })
  const settled = (exitCode: number) =>
    ({ kind: 'job-end', id: 'bash-1', callId: 'c', status: 'completed', detail: `exit code: ${exitCode}` }) as const
  const moved = result(
    'c',
    '[still running after 9ms; moved to background job bash-1]\nThe command keeps running in the background. Wait.',
  )

  test('its exit code is found behind the notice of a long output', () => {
    expect(shown(step(start, result('c', 'x\n[exit code: 1]\n\n(Omitted 900 bytes. Stored at: /tmp/a.)')))).toBe(
      'test failed',
    )
  })

  test('the job’s end outweighs a marker that the command printed itself', () => {
    expect(shown(step(start, settled(0), result('c', '[exit code: 1]')))).toBe('test passed')
    expect(shown(step(start, settled(1), result('c', 'cut')))).toBe('test failed')
  })

  test('in the background it is unknown until its job ends, which a notice can tell too', () => {
    const notice = user('background job bash-1 (bash: npm test) finished [status: completed, exit code: 1]. Read it.', {
      human: false,
      source: 'tool-jobs',
    })
    expect([[], [settled(0)], [settled(1)], [notice]].map((later) => shown(step(start, moved), later))).toEqual([
      'test unknown',
      'test passed',
      'test failed',
      'test failed',
    ])
  })

  test('one that was rejected is no check', () => {
    expect(shown(step(start, result('c', 'Error: the user rejected tool "bash"', { isError: true })))).toBe('')
  })
})

test('the record is the same whether it is read after every record or once', async () => {
  const command = fc.array(
    fc.constantFrom('npm test', 'tsc', 'git push', 'rm a', 'cd a', '&&', '||', '| tail', ';', '(', ')', '{', '"', '$('),
    { maxLength: 6 },
  )
  const text = fc.constantFrom(
    '',
    '1 failed in 1s',
    '[exit code: 1]',
    'started background job j',
    'x\n[status: completed, exit code: 0]',
    '[status: running]',
  )
  const used = fc.tuple(fc.constantFrom('bash', 'pwsh', 'job_output'), command, text)
  const recordOf = (timeline: ReturnType<typeof createTimeline>) => [
    checksOf(timeline),
    actionsOf(timeline),
    stallsOf(timeline),
    openFailuresOf(timeline).map(({ step, at, kind }) => [step, at, kind]),
  ]
  await fc.assert(
    fc.property(fc.array(used, { maxLength: 12 }), (uses) => {
      const records = flat(
        turn(uses.map(([name, words, text]) => step(tool(name, { command: words.join(' '), job_id: 'j' }, text)))),
      )
      const live = createTimeline()
      for (const record of records) {
        applyRecord(live, record)
        recordOf(live)
      }
      expect(recordOf(live)).toEqual(recordOf(foldTimeline(records)))
    }),
    fuzz(150),
  )
})
