import { fuzz } from '@side-assistant/fuzz'
import { foldTimeline } from '@side-assistant/progress'
import type { SessionRecord } from '@side-assistant/records'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { outlineOf } from './index.ts'

const turnOf = (steps: number): SessionRecord[] => [
  { kind: 'turn-start' },
  ...Array.from({ length: steps }, (): SessionRecord[] => [{ kind: 'step-start' }, { kind: 'step-end' }]).flat(),
  { kind: 'turn-end', outcome: 'completed' },
]

test('chapters hold every step once, however few there may be', async () => {
  const turns = fc.array(fc.integer({ min: 0, max: 60 }), { maxLength: 20 })
  await fc.assert(
    fc.property(turns, fc.integer({ min: 1, max: 20 }), (lengths, most) => {
      const timeline = foldTimeline(lengths.flatMap(turnOf))
      const chapters = outlineOf(timeline, undefined, most)
      const held = chapters.flatMap(({ from, to }) => timeline.steps.slice(from - 1, to))
      expect(held.map(({ number }) => number)).toEqual(timeline.steps.map(({ number }) => number))
      expect(chapters.length).toBeLessThanOrEqual(most)
    }),
    fuzz(),
  )
})
