import { foldTimeline } from '@side-assistant/progress'
import { step, tool, turn } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { actionsOf, checksOf, openFailuresOf } from './index.ts'

type Ran = [command: string, output: string, exitCode: number]
type Case = [...Ran, expected: string]

const timelineOf = (shell: string, ...runs: Ran[]) =>
  foldTimeline(
    turn(
      runs.map(([command, output, code]) =>
        step(tool(shell, { command }, code ? `${output}\n[exit code: ${code}]` : output)),
      ),
    ),
  )

function recordOf(shell: string, ...runs: Ran[]) {
  const timeline = timelineOf(shell, ...runs)
  const checks = checksOf(timeline).map(({ kind, outcome }) => `${kind} ${outcome}`)
  return [...checks, ...actionsOf(timeline).map(({ kind, ok }) => `${kind} ${ok}`)].join(', ')
}

const STDERR_RECORD = '所在位置 行:1 字符: 1\r\n    + FullyQualifiedErrorId : NativeCommandError'

// biome-ignore format: one row a line
test.each<Case>([
  ['npm run lint && npm test; echo "exit $?"', 'exit 1', 0, 'lint unknown, test unknown'],
  ['npm test; code=$?; ls; exit $code', 'words', 1, 'test failed'],
  ['npm test || exit 1; ls', 'words', 0, 'test passed'],
  ['test -f done && exit 0; npm test', 'words', 0, 'test unknown'],
  ['bash -c "npm test; ls" && git push', 'words', 0, 'test unknown, push true'],
  ['set -o pipefail; npm test | head -1', 'words', 141, 'test unknown'],
  ['npm test && cat report', 'cat: report: No such file or directory', 1, 'test unknown'],
  ['npm test && npm publish', 'npm error Missing script: "test"', 1, 'test failed'],
  ['git stash && npm test && git checkout .', 'Saved working directory', 1, 'test unknown, discard true, discard undefined'],
  ['rm old; rm new', "rm: cannot remove 'old': No such file", 0, 'delete false, delete true'],
  ['pytest | tail', '1 passed in 1s\n[stderr]\n/home/a/.bashrc: line 2: nvm: command not found', 0, 'test passed'],
  ['tree; pytest | tail', 'bash: line 1: tree: command not found\n1 passed in 1s', 0, 'test passed'],
  ['npm test 2>&1 | tail -1', 'sh: 1: jest: not found', 0, 'test failed'],
  ['node test.js | tail -1', '12/12 passed', 0, 'test passed'],
  ['node test.js | tail -1', '10/12 passed', 0, 'test failed'],
  ['node test.js | tail -1', '未全部通过', 0, 'test failed'],
  ['node test.js', 'PASS reports an ERROR\nPASS: 1  FAIL: 0', 0, 'test passed'],
])('in bash %j printing %j with exit code %i is %j', (command, output, exitCode, expected) => {
  expect(recordOf('bash', [command, output, exitCode])).toBe(expected)
})

// biome-ignore format: one row a line
test.each<Case>([
  ['& $node --check a.js', '', 0, 'lint passed'],
  ['node .\\node_modules\\typescript\\bin\\tsc --noEmit', '', 0, 'lint passed'],
  ['& "C:\\Program Files\\nodejs\\node.exe" "D:\\my app\\a.test.js"', 'words', 0, 'test passed'],
  ['.\\build.bat', 'words', 1, 'build failed'],
  ['cmd /c "npm test & echo done"', 'done', 0, 'test unknown'],
  ['"tsc output:"; $flags = @{ del = 1 }', 'tsc output:', 0, ''],
  ['node a.js; pytest; "exit=$LASTEXITCODE"', 'exit=0\npytest : 无法将“pytest”项识别为 cmdlet', 0, 'test failed'],
  ['npm test; "end"', 'npm : 无法加载文件 C:\\nodejs\\npm.ps1，因为在此系统上禁止运行脚本。', 0, 'test failed'],
  ['python -m unittest 2>&1 | Select-Object -Last 1', 'OK', 1, 'test unknown'],
  ['cargo build 2>&1', `cargo :     Finished dev target(s) in 1s\r\n${STDERR_RECORD}`, 1, 'build passed'],
  ['python test_a.py 2>&1', `python : Traceback (most recent call last):\r\n${STDERR_RECORD}`, 1, 'test failed'],
  ['Remove-Item a; npm test; "$x: b"', '[stderr]\nParserError: \nLine |', 1, 'test failed'],
  ['Remove-Item a; "end"', 'end', 0, 'delete true'],
  ['Remove-Item a -ErrorAction SilentlyContinue; "end"', 'end', 0, 'delete undefined'],
  ['try { Remove-Item a -ErrorAction Stop } catch {}; "end"', 'end', 0, 'delete undefined'],
  ['Get-Process a | ForEach-Object { Stop-Process -Id $_.Id }', '', 0, 'kill undefined'],
  ['$p = Get-Process a; $p.Kill(); "end"', 'end', 0, 'kill true'],
  ['$p.Kill(); "end"', 'end\n[stderr]\nInvalidOperation: You cannot call a method on a null-valued expression.', 0, 'kill false'],
  ['(Get-Process -Id 7).Kill($true)', '', 0, 'kill true'],
  ['try { [void]$p.Kill() } catch {}; "end"', 'end', 0, 'kill undefined'],
  ['npm test; $p.Kill(); "exit=$LASTEXITCODE"', 'exit=1', 0, 'test failed, kill true'],
  ['[IO.File]::Delete("D:\\app\\a.txt")', '', 0, 'delete true'],
  ['$null = [System.IO.Directory]::Delete((Join-Path $root a), $true); "end"', 'end', 0, 'delete true'],
  ['[IO.Directory]::Delete("a")', '[stderr]\nMethodInvocationException: Exception calling "Delete" with "1" argument(s): "Directory not empty"', 1, 'delete false'],
  ['$file.Delete(); "end"', 'end', 0, 'delete true'],
  ['[IO.File]::Exists("a"); "$p.Kill()"; $p.Kill; $map.Delete("a"); Write-Host $p.Killed()', '', 0, ''],
])('in PowerShell %j printing %j with exit code %i is %j', (command, output, exitCode, expected) => {
  expect(recordOf('pwsh', [command, output, exitCode])).toBe(expected)
})

test('Pop-Location returns to the folder before', () => {
  const timeline = timelineOf('pwsh', ['Push-Location api; npm test; Pop-Location; npm test', 'words', 0])
  expect(checksOf(timeline).map(({ folder }) => folder)).toEqual(['api', '.'])
})

// biome-ignore format: one row a session
test.each<[string, number, ...Ran[]]>([
  ['a silenced removal', 0, ['Remove-Item a -ErrorAction SilentlyContinue', '', 1]],
  ['a push that only wrote to stderr', 0, ['git push 2>&1', `git : Everything up-to-date\r\n${STDERR_RECORD}`, 1]],
  ['a script that passes under another spelling', 0, ['python tests\\a.py', 'words', 1], ['python tests/a.py', 'words', 0]],
  ['a script of which only a part passes', 1, ['node test.js', 'words', 1], ['node test.js login', 'words', 0]],
  ['a syntax error before a run of tests', 1, ['node --check a.js', 'words', 1], ['node --test', 'words', 0]],
])('%s leaves %i failures open', (_, count, ...runs) => {
  expect(openFailuresOf(timelineOf('pwsh', ...runs))).toHaveLength(count)
})

test.each(['$(', '"$(', '$(echo ")" ', '<(', '${a:-'])('a line that nests %j without end is not read', (opening) => {
  expect(recordOf('bash', [`rm a\necho ${opening.repeat(15_000)}`, '', 0])).toBe('')
  expect(recordOf('bash', [`rm a\necho ${'$(pwd) '.repeat(400)}`, '', 0])).toBe('delete true')
})

test.each(['bash', 'pwsh'])('huge lines of %s are read in good time', (shell) => {
  const lines = [
    `make ${'test '.repeat(20_000)}`,
    `npm ${'-a b '.repeat(400)}`,
    '('.repeat(50_000),
    'tsc && '.repeat(499),
  ]
  for (const line of lines) expect(() => recordOf(shell, [line, 'FAILED a.py\n'.repeat(3000), 1])).not.toThrow()
})
