import { fuzz } from '@side-assistant/fuzz'
import * as fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { applyPatch, diff, Patch } from './index.ts'

const { view } = fc.letrec((tie) => ({
  view: fc.dictionary(fc.constantFrom('a', 'b', 'length', 'toString'), tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.string({ unit: fc.constantFrom('x', 'y', '😀'), maxLength: 3 }),
    fc.constantFrom(null, true, 0, 1),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('view'),
  ),
}))

test('a patch that crossed the wire turns any view into any other', async () => {
  await fc.assert(
    fc.property(view, view, (before, after) => {
      const untouched = structuredClone(before)
      const patch = v.parse(Patch, JSON.parse(JSON.stringify(diff(before, after))))
      expect(applyPatch(before, patch)).toEqual(after)
      expect(before).toEqual(untouched)
    }),
    fuzz(1000),
  )
})

test('growing text costs only what was added', () => {
  expect(diff({ steps: [{ text: 'Hel' }] }, { steps: [{ text: 'Hello' }] })).toEqual([
    ['+', ['steps', '0', 'text'], 'lo'],
  ])
})

test('equal views give an empty patch, whether a key is absent or undefined', () => {
  expect(diff({ list: [1], gone: undefined }, { list: [1] })).toEqual([])
})

test('parts that did not change stay the same object', () => {
  const before = { kept: { n: 1 }, changed: { n: 1 } }
  expect(applyPatch(before, [['=', ['changed', 'n'], 2]]).kept).toBe(before.kept)
})

test('a patch cannot reach a prototype, or a part that is not there', () => {
  expect(v.is(Patch, [['=', ['__proto__', 'x'], 1]])).toBe(false)
  expect(() => applyPatch({}, [['=', ['a', 'b'], 1]])).toThrow('does not fit the view at a.b')
})
