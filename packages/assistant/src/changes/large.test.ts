import { fuzz } from '@side-assistant/fuzz'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'
import { hunksBetween } from './hunks.ts'

const session = 'main'
const times = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, at) => make(at))
const write = (file_path: string, content: string) => ({
  name: 'write',
  input: { file_path, content },
  output: 'Updated file',
})
const bash = (command: string, output = '') => ({ name: 'bash', input: { command }, output })
const textOf = (lines: string[]) => lines.map((line) => `${line}\n`).join('')

test('of many rewrites of a file the latest are sent, and the others counted', async () => {
  const scene = await openScene()
  scene.main.work('Rewrite.', ...times(300, (at) => ({ calls: [write('a', `${at} ${'x'.repeat(60)}\n`.repeat(500))] })))
  const change = await scene.fileChanges({ session, since: 'run', path: 'a' })
  expect(JSON.stringify(change).length).toBeLessThan(400_000)
  expect(change.edits.at(-1)?.step).toBe(301)
  expect(change.earlierEdits).toBe(300 - change.edits.length)
  const [file] = (await scene.changedFiles({ session, since: 'run' })).files
  expect([file?.steps.length, file?.steps.at(-1), file?.earlierSteps]).toEqual([100, 301, 200])
})

test('long lists are cut, with a count of the rest', async () => {
  const scene = await openScene()
  const steps = times(600, (at) => ({ calls: [write(`f${at}`, 'x'), bash(`rm g${at}`, 'rm: no\n[exit code: 1]')] }))
  scene.main.work('Work.', { calls: [bash('npm test')] }, ...steps).endTurn()
  const changes = await scene.changedFiles({ session, since: 'run' })
  expect([changes.files.length, changes.moreFiles]).toEqual([500, 100])
  const [check] = (await scene.evidence({ session })).work?.checks ?? []
  expect([check?.changedSince.length, check?.moreChanged]).toEqual([200, 400])
  const missed = await scene.countMissed({ session, range: { from: 1, to: 602 } })
  expect(missed).toMatchObject({ changedFiles: 600, stillFailing: 600, actions: 600 })
})

test('a huge step opens in part, and says what is left out', async () => {
  const scene = await openScene()
  const long = 'word\n'.repeat(100_000)
  const calls = times(300, (at) => (at % 2 ? write('a', long.slice(0, 10_000)) : bash('ls', long.slice(0, 50_000))))
  scene.main.work(long, { reasoning: long, text: long, calls })
  const step = await scene.step({ session, step: 2 })
  expect(JSON.stringify(step).length).toBeLessThan(1_600_000)
  expect([step.calls.length, step.earlierCalls]).toEqual([200, 100])
  expect(step.calls.at(-1)?.diffs).toEqual([{ lines: [], omitted: 2000 }])
  for (const text of [step.prompts[0], step.reasoning, step.text, step.calls[0]?.output]) expect(text).toContain('…')
})

test('the hunks of a diff turn the one text into the other', async () => {
  const lines = fc.array(fc.constantFrom('', 'a', 'b', 'ab', 'c', 'd'), { maxLength: 30 })
  const property = fc.property(lines, lines, lines, lines, (head, old, now, tail) => {
    const [before, after] = [old, now].map((middle) => [...head, ...middle, ...tail]) as [string[], string[]]
    const patched = [...before]
    for (const { line = 1, lines } of hunksBetween(textOf(before), textOf(after))) {
      const without = (mark: string) => lines.filter((it) => it[0] !== mark).map((it) => it.slice(1))
      expect(patched.splice(line - 1, without('+').length, ...without('-'))).toEqual(without('+'))
    }
    expect(patched).toEqual(after)
  })
  await fc.assert(property, fuzz(500))
})

test('one line is found in a huge file, and so are many scattered ones', () => {
  const before = times(100_000, String)
  expect(hunksBetween(textOf(before), textOf(before.with(70_000, 'new')))).toEqual([
    { line: 69_998, lines: [' 69997', ' 69998', ' 69999', '-70000', '+new', ' 70001', ' 70002', ' 70003'] },
  ])
  const some = before.slice(0, 20_000)
  const [first] = hunksBetween(textOf(some), textOf(some.map((line, at) => (at % 20 ? line : 'new'))))
  expect(first?.lines).toEqual(['-0', '+new', ' 1', ' 2', ' 3'])
})

test('hundreds of packages that a lockfile gains are shown as added', () => {
  const entryOf = (at: number) => [
    `"p${at}": {`,
    `"version": "1.${at % 9}.0",`,
    '"dev": true,',
    '"license": "MIT"',
    '},',
  ]
  const all = times(2500, entryOf)
  const hunks = hunksBetween(textOf(all.filter((_, at) => at % 20).flat()), textOf(all.flat()))
  const marks = hunks.flatMap(({ lines }) => lines.map((line) => line[0])).filter((mark) => mark !== ' ')
  expect(marks.join('')).toBe('+'.repeat(125 * 5))
})

test('texts that are too costly to compare are shown as one replacing the other', () => {
  const before = times(700, (at) => String(at >> 1))
  const [hunk] = hunksBetween(textOf(before), textOf(before.toReversed()))
  expect(hunk?.lines.map((line) => line[0]).join('')).toBe('-'.repeat(700) + '+'.repeat(700))
})
