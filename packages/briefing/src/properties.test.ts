import { fuzz } from '@side-assistant/fuzz'
import { call, delta, reply, running, step, tool, turn, user } from '@side-assistant/progress/testing'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { brief, notesOn } from './index.ts'
import { runOf } from './testing.ts'

const FRAGMENTS = [
  'Done. ',
  '好了。',
  '\n',
  '\n\n',
  '\ud83d',
  '👩‍👩‍👧',
  '</steps>',
  '<',
  '/briefing>',
  '\nStep 9: ',
  '\n## Steps 1–2',
  '```\n',
  'a: ',
  '| x |',
  'error ',
  '/work/shop/',
]
const text = fc
  .tuple(fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 12 }), fc.constantFrom(1, 1, 3, 60))
  .map(([parts, times]) => parts.join('').repeat(times))
const record = fc.oneof(
  text.map((it) => [user(it)]),
  fc.tuple(text, text).map(([said, thought]) => [reply(said, thought)]),
  fc
    .tuple(text, text)
    .map(([it, output]) => tool('bash', { command: `npm test ${it}; rm ${it}` }, `${output}\n[exit code: 1]`)),
  text.map((it) => tool('write', { file_path: it, content: it }, 'ok')),
  text.map((content) => [{ kind: 'todos' as const, todos: [{ content, status: 'in_progress' as const }] }]),
)
const turns = fc.array(
  fc.array(fc.array(record, { maxLength: 3 }), { maxLength: 12 }).map((steps) => turn(steps.map((it) => step(it)))),
  { maxLength: 8 },
)
const ending = fc.oneof(
  fc.constant([]),
  text.map((it) => running(delta(it, 'reasoning'))),
  text.map((plan) => running(call('c1', 'exit_plan_mode', { plan }))),
)
const maxChars = fc.oneof(fc.integer({ min: 200, max: 2500 }), fc.integer({ min: 2500, max: 30_000 }))

function expectSound(text: string, maxChars: number): void {
  expect(text.length).toBeLessThanOrEqual(maxChars)
  expect(text.isWellFormed()).toBe(true)
  const tags = text.match(/<\s*\/?\s*(?:briefing|steps)/g) ?? []
  expect(new Set(tags).size).toBe(tags.length)
}

test('every briefing fits, is well-formed and keeps its delimiters', () => {
  const history = fc.constantFrom('digest', 'transcript', 'none')
  const subject = fc.option(
    fc.integer({ min: 1, max: 40 }).map((from) => ({ kind: 'away' as const, from })),
    { nil: undefined },
  )
  return fc.assert(
    fc.property(turns, ending, fc.record({ maxChars, history, subject, question: text }), (turns, ending, options) => {
      const first = brief(runOf(turns.slice(0, -1)), options)
      expectSound(first, options.maxChars)
      expectSound(brief(runOf(turns, ending), options), options.maxChars)
      expectSound(brief(runOf(turns, ending), { ...options, earlier: [first] }), options.maxChars)
    }),
    fuzz(30),
  )
})

test('every step is in one chapter or among the latest ten', () =>
  fc.assert(
    fc.property(turns, maxChars, (turns, maxChars) => {
      const run = runOf(turns)
      const briefing = brief(run, { question: '', maxChars })
      const held = [...briefing.matchAll(/^## Steps? (\d+)(?:–(\d+))?/gm)].flatMap(([, from, to = from]) =>
        Array.from({ length: Number(to) - Number(from) + 1 }, (_, index) => Number(from) + index),
      )
      if (maxChars >= 600) expect(held).toEqual(run.steps.slice(0, -10).map(({ number }) => number))
      if (run.steps.length > 0) expectSound(notesOn(run, { maxChars }), maxChars)
    }),
    fuzz(30),
  ))
