import { fuzz } from '@side-assistant/fuzz'
import { createTimeline, foldTimeline } from '@side-assistant/progress'
import { reply, step, tool, turn, user } from '@side-assistant/progress/testing'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { digest, summarise } from './index.ts'

const text = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '中', '。', '😀'), maxLength: 300, size: 'max' })
const timelines = fc
  .array(fc.tuple(text, text, text), { minLength: 1, maxLength: 6 })
  .map((turns) =>
    foldTimeline(
      turns.flatMap(([asked, output, said]) =>
        turn(step(user(asked), tool('bash', { command: said }, `${output}\n[exit code: 1]`)), step(reply(said))),
      ),
    ),
  )

describe.each(['digest', 'transcript'] as const)('%s', (form) => {
  it('says something within any budget, in whole characters', async () => {
    await fc.assert(
      fc.property(timelines, fc.integer({ min: 1, max: 3000 }), (timeline, maxChars) => {
        const summary = summarise(timeline, { maxChars, form })
        expect(summary).not.toBe('')
        expect(summary.length).toBeLessThanOrEqual(maxChars)
        expect(summary.isWellFormed()).toBe(true)
      }),
      fuzz(300),
    )
  })

  it('is empty for an empty session', () => {
    expect(summarise(createTimeline(), { maxChars: 100, form })).toBe('')
  })

  it.each([-1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, '100', undefined])('refuses a maxChars of %s', (maxChars) => {
    expect(() => summarise(createTimeline(), { maxChars: maxChars as number, form })).toThrow(/^maxChars must be/)
  })
})

it('makes a digest by default, and refuses an unknown form', () => {
  const timeline = foldTimeline(turn(step(user('Hello'))))
  expect(summarise(timeline, { maxChars: 200 })).toBe(digest(timeline, { maxChars: 200 }))
  expect(() => summarise(timeline, { maxChars: 200, form: 'poem' as never })).toThrow(/^form must be/)
})
