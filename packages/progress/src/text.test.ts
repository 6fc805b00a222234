import { fuzz } from '@side-assistant/fuzz'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { clipEnd, clipMiddle, clipStart, oneLine } from './index.ts'

it('marks the cut, and leaves text that fits alone', () => {
  expect([clipEnd, clipStart, clipMiddle].map((clip) => clip('abcdefgh', 5))).toEqual(['abcd…', '…efgh', 'ab…gh'])
  expect([5, 1, 0, -1].map((max) => clipEnd('abcde', max))).toEqual(['abcde', '…', '', ''])
})

it('puts text on one line', () => {
  expect(oneLine('  a\r\n\tb\u2028c  ', 9)).toBe('a b c')
  expect(oneLine('one\n\ntwo three', 7, clipStart)).toBe('… three')
})

it('cuts only between characters', async () => {
  const character = fc.constantFrom('a', '中', '👨‍👩‍👧‍👦', '🇨🇳', '🇩🇪'.repeat(40), 'e\u0301', '👍🏽', '\r\n', '1️⃣')
  await fc.assert(
    fc.property(fc.array(character), fc.integer({ min: 1, max: 200 }), (characters, max) => {
      const text = characters.join('')
      const cuts = [...Array.from(new Intl.Segmenter().segment(text), ({ index }) => index), text.length]
      for (const clip of [clipEnd, clipStart, clipMiddle]) {
        const [start = '', end = ''] = clip(text, max).split('…')
        expect(clip(text, max).length).toBeLessThanOrEqual(max)
        expect(text.startsWith(start) && text.endsWith(end)).toBe(true)
        expect(cuts).toEqual(expect.arrayContaining([start.length, text.length - end.length]))
      }
    }),
    fuzz(300),
  )
})
