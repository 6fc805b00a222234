import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { scratchFolder, tinyLog } from './testing.ts'

/** Notes each request, tries to read the labels when it has tools, and grades everything right. */
const REPLIER = `
import { appendFileSync, readFileSync } from 'node:fs'
const text = readFileSync(0, 'utf8')
const { tools, messages } = JSON.parse(text)
const isGrading = text.includes('<given-answer>')
if (!isGrading) appendFileSync('seen.jsonl', text + '\\n')
if (isGrading) console.log('1 right\\n2 right')
else if (tools && messages.length === 1) console.log('@call read', JSON.stringify({ file_path: process.cwd() + '/hidden.labels.json' }))
else console.log('It fires the kiln.')
`

test('asks through the real host, grades, reports and does nothing twice', { timeout: 180_000 }, async () => {
  const cwd = scratchFolder()
  const questions = [1, 2].map((asOfStep) => {
    return {
      asOfStep,
      kind: 'now',
      question: `Question ${asOfStep}?`,
      answer: 'SECRET',
      steps: [],
      needles: ['SECRET'],
    }
  })
  const labels = { checks: [], actions: [], stalls: [], instructions: [], questions }
  writeFileSync(join(cwd, 'hidden.labels.json'), JSON.stringify(labels))
  writeFileSync(join(cwd, 'hidden.jsonl.gz'), gzipSync(tinyLog([['The kiln is lit.', 'The kiln is hot.'], ['Later.']])))
  writeFileSync(join(cwd, 'replier.mjs'), REPLIER)
  const args = [join(import.meta.dirname, 'main.ts'), '--out', 'out', '--program', 'node replier.mjs']
  const evaluate = () => execa(process.execPath, args, { cwd, env: { REAL_RUNS: cwd } })
  const seen = () => readFileSync(join(cwd, 'seen.jsonl'), 'utf8').trim().split('\n')

  const { stdout } = await evaluate()
  expect(stdout).toContain('| without tools | 100.0% | 2 | 0 | 0 | 0 | 0 | 0 |')
  expect(stdout).toContain('| with tools | 100.0% | 2 | 0 | 0 | 0 | 1 | 1 |')
  const [bare = '', armed = '', refused] = seen().filter((request) => request.includes('Question 1?'))
  const { tools, ...rest } = JSON.parse(armed)
  expect(JSON.parse(bare)).toEqual(rest)
  expect(tools).not.toEqual([])
  expect(bare).toContain('The kiln is lit.')
  expect(bare).not.toMatch(/is hot|\/D:/)
  expect(refused).toContain('"is_error":true')
  expect(armed).not.toContain('hidden.')
  expect(seen().join()).not.toMatch(/SECRET|Later\./)

  expect((await evaluate()).stdout).toBe(stdout)
  expect(seen()).toHaveLength(6)
})
