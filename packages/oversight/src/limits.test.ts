import { foldTimeline } from '@side-assistant/progress'
import { step, tool, turn } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { actionsOf, checksOf, isTooLarge, onlyReads, openFailuresOf, pathsRead } from './index.ts'

const bash = (command: string, output = '') => step(tool('bash', { command }, output))
const callOf = (command: string, name = 'bash') => ({ name, command, folder: '.' })
const heredoc = (text: string) => `cat > a <<'EOF'\n${text}\nEOF\n`

test.each([
  ['bash', 'commands', 'cd a;'.repeat(9000)],
  ['bash', 'words', `ls ${'a '.repeat(6000)};`],
  ['bash', 'characters', `ls ${'a'.repeat(60_000)};`],
  ['bash', 'characters in a heredoc', heredoc('a'.repeat(200_000))],
  ['bash', 'characters once it is filled in', `a=${'b'.repeat(300)}; ls ${`${'$a'.repeat(900)} `.repeat(3)};`],
  ['bash', 'commands in a shell that it starts', `bash -c '${'ls;'.repeat(501)}';`],
  ['pwsh', 'words', `ls ${'a '.repeat(6000)};`],
])('nothing is claimed of a line of %s with too many %s', (name, _, start) => {
  const command = `${start} npm test`
  expect(isTooLarge(callOf(command, name))).toBe(true)
  expect(onlyReads(callOf(start, name))).toBe(false)
  expect(checksOf(foldTimeline(turn(step(tool(name, { command }, 'ok')))))).toEqual([])
})

test('a long heredoc does not hide the commands or the files after it', () => {
  const tags = Array.from({ length: 15_000 }, (_, at) => `<a${at}>`).join('\n')
  const command = `${heredoc(tags)}cat .env && npm test`
  expect(checksOf(foldTimeline(turn(bash(command))))).toMatchObject([{ outcome: 'passed' }])
  expect(pathsRead(callOf(command), '/work')).toContain('.env')
})

test('of a line with very many checks, no outcome is known', () => {
  const timeline = foldTimeline(turn(bash(`${'npm test && '.repeat(21)}git push`)))
  expect(checksOf(timeline).map(({ outcome }) => outcome)).toEqual(Array(20).fill('unknown'))
  expect(actionsOf(timeline)).toMatchObject([{ kind: 'push', ok: undefined }])
})

test.each([
  ['starts itself twenty times', `vitest run${' && npm test'.repeat(20)}`],
  ['is too large to read', `vitest run${' && node a'.repeat(600)}`],
])('a summary proves no pass of a script that %s', (_, script) => {
  const manifest = JSON.stringify({ scripts: { test: script } })
  const timeline = foldTimeline(
    turn(bash('cat package.json', manifest), bash('npm test | tail', ' Test Files  1 passed (1)')),
  )
  expect(checksOf(timeline)).toMatchObject([{ outcome: 'unknown' }])
})

test('the start and the end of a job’s output count, however often it has been read', () => {
  const read = (text: string, status = 'running') =>
    step(tool('job_output', { job_id: 'a' }, `${text}\n[status: ${status}]`))
  const outcomeOf = (first: string, last: string) =>
    checksOf(
      foldTimeline(
        turn(
          step(tool('bash', { command: 'pytest | cat', run_in_background: true }, 'started background job a')),
          [first, ...Array(20).fill('collecting\n'.repeat(400))].map((text) => read(text)),
          read(last, 'completed, exit code: 0'),
        ),
      ),
    )[0]?.outcome
  expect(outcomeOf('start', '3 passed in 1s')).toBe('passed')
  expect(outcomeOf('FAILED a.py', 'end')).toBe('failed')
})

test('a full pass closes any number of failures', () => {
  const failures = Array.from({ length: 300 }, (_, at) => bash(`pytest a${at}.py`, '[exit code: 1]'))
  expect(openFailuresOf(foldTimeline(turn(failures)))).toHaveLength(300)
  expect(openFailuresOf(foldTimeline(turn(failures, bash('pytest', '3 passed in 1s'))))).toEqual([])
})
