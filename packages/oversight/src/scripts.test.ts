import { foldTimeline } from '@side-assistant/progress'
import { step, tool, turn } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { checksOf } from './index.ts'

type Used = ReturnType<typeof tool>

const SUMMARY = 'Test Suites: 1 passed, 1 total\n'
const bash = (command: string, output: string) => tool('bash', { command }, output)
const manifest = (scripts: object) => JSON.stringify({ name: 'a', scripts }, null, 2)
const read = (scripts: object, file_path = 'package.json') =>
  tool('read', { file_path }, `<content>\n${manifest(scripts).replace(/^/gm, '1: ')}\n</content>`)
const announced = (script: string) => bash('npm test', `\n> a@1.0.0 test\n> ${script}\n\n${SUMMARY}`)
const edit = tool('edit', { file_path: 'package.json', old_string: 'a', new_string: 'b' }, 'Updated.')

test.each<[string, string, ...Used[]]>([
  ['nothing shows its script', 'unknown'],
  ['an earlier banner shows one runner', 'passed', announced('jest')],
  ['it shows another program after that', 'unknown', announced('jest && node size.js')],
  ['the other program comes first', 'passed', announced('node prepare.js && jest')],
  ['what follows never fails without a word', 'passed', announced('jest && tsc --noEmit')],
  ['package.json was read', 'passed', read({ test: 'jest' })],
  ['it was printed', 'passed', bash('cat package.json', manifest({ test: 'jest' }))],
  ['its scripts were searched for', 'passed', bash('grep -A9 scripts package.json', manifest({ test: 'jest' }))],
  ['it was only committed since', 'passed', read({ test: 'jest' }), bash('git add package.json', '')],
  ['it was written', 'passed', tool('write', { file_path: 'package.json', content: manifest({ test: 'jest' }) }, '')],
  ['it names another task', 'passed', read({ test: 'npm run unit', unit: 'jest' })],
  ['it names itself', 'unknown', read({ test: 'npm test' })],
  ['it has a script for afterwards', 'unknown', read({ test: 'jest', posttest: 'node size.js' })],
  ['it is another project’s', 'unknown', read({ test: 'jest' }, 'web/package.json')],
  ['it has been edited since', 'unknown', read({ test: 'jest' }), announced('jest'), edit],
  ['a command has changed it', 'unknown', announced('jest'), bash('npm pkg set scripts.test=x', '')],
])('npm’s tests behind a tail, when %s, are %s', (_, outcome, ...earlier) => {
  const calls = [...earlier, bash('npm test 2>&1 | tail -1', SUMMARY)]
  expect(checksOf(foldTimeline(turn(calls.map((call) => step(call))))).at(-1)?.outcome).toBe(outcome)
})
