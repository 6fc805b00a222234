import { foldTimeline } from '@side-assistant/progress'
import { step, tool, turn } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { checksOf } from './index.ts'

/** A last statement keeps the check's exit code out of the line's. */
const outcomeOf = (shell: string, line: string, output = '') =>
  checksOf(foldTimeline(turn(step(tool(shell, { command: `${line}; cd .` }, output || '(no output)\n')))))[0]?.outcome

test.each([
  ['bash', 'grep "error\\|warn"'],
  ['bash', 'grep -iE "(error|warn)" | head -20'],
  ['bash', 'grep --color=never -e warn -e error'],
  ['bash', 'grep -nw error'],
  ['bash', 'grep -v "^$" | tail'],
  ['bash', 'head -80 | tail -20'],
  ['pwsh', "Select-String -Pattern 'warn', 'error'"],
  ['pwsh', 'Select-String error -Context 0,2 | ForEach-Object { $_.Line }'],
  ['pwsh', 'ForEach-Object { "$_" } | Select-Object -Last 20'],
  ['pwsh', '% { $_.ToString() } | select -First 20 | Out-String'],
  ['pwsh', 'findstr /i "warn error"'],
])('in %s, nothing from tsc through %s is a pass', (shell, filter) => {
  expect(outcomeOf(shell, `tsc 2>&1 | ${filter}`)).toBe('passed')
})

test.each([
  ['bash', 'grep "error|warn"'],
  ['bash', 'grep -E "error\\|warn"'],
  ['bash', 'grep -F "error\\|warn"'],
  ['bash', 'grep -E "^(error|warn)"'],
  ['bash', 'grep -E "x(a|error|b)(c|d)"'],
  ['bash', 'grep -x error'],
  ['bash', 'grep -w err'],
  ['bash', 'grep src/api | grep error'],
  ['bash', 'grep -v node_modules | head'],
  ['bash', 'tail -3 | grep error'],
  ['bash', 'tail -n +2'],
  ['pwsh', "Select-String 'error\\|warn'"],
  ['pwsh', "Select-String 'error|warn' -SimpleMatch"],
  ['pwsh', 'Select-String error -NotMatch'],
  ['pwsh', 'Select-String error -Quiet'],
  ['pwsh', 'Select-Object -Last 20 -Skip 4'],
  ['pwsh', 'findstr "error|warn"'],
])('in %s, nothing from tsc through %s may be a failure', (shell, filter) => {
  expect(outcomeOf(shell, `tsc 2>&1 | ${filter}`)).toBe('unknown')
})

const VITEST = ' Test Files  1 passed (1)\n      Tests  1 passed (1)\n'
const GO = 'ok  \texample.com/a\t0.1s\n'

test.each([
  ['vitest run | grep -i -e pass -e error', VITEST, 'passed'],
  ['vitest run | grep Test | grep -E "Test|Error"', VITEST, 'unknown'],
  ['vitest run | grep -E -m2 "Test|Error"', VITEST, 'unknown'],
  ['vitest run | grep -vi error', `${VITEST}   Start at  10:00:00\n`, 'unknown'],
  ['go test ./... | grep -E "^(ok|FAIL)"', GO, 'passed'],
  ['go test ./... | grep -E "ok|error"', GO, 'unknown'],
  ['python -m unittest 2>&1 | grep -E "^(OK|FAILED)"', 'OK\n', 'passed'],
  ['mocha | grep -E "passing|failing"', '  3 passing (4ms)\n', 'passed'],
  ['mocha | grep -E "passing|failed"', '  3 passing (4ms)\n', 'unknown'],
  ['pnpm build 2>&1 | grep -n ELIFECYCLE', '9: ELIFECYCLE  Command failed.\n', 'unknown'],
])('%s printing %j is %s', (line, output, outcome) => {
  expect(outcomeOf('bash', line, output)).toBe(outcome)
})
