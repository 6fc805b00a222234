import { expect, it } from 'vitest'
import { DecodeError, decodeAttempt, decodeEvent, decodeFrame, type SessionRecord } from './index.ts'

const stream = [
  { type: 'chunk', chunk: { type: 'block-start', index: 0, blockType: 'reasoning' } },
  { type: 'reasoning-chunks', texts: ['a', 'b'] },
  { type: 'tool-call-chunks', args: ['{', '}'] },
  { type: 'text-chunks', texts: ['c', 'd'] },
  { type: 'chunk', chunk: { type: 'text-delta', text: 'e' } },
]
const streamed = (records: SessionRecord[]) => records.map((record) => ('text' in record ? record.text : '')).join('')

it('cuts an active attempt at nextIndex, counting every chunk', () => {
  const cuts = Array.from({ length: 10 }, (_, nextIndex) => streamed(decodeAttempt({ nextIndex, stream })))
  expect(cuts).toEqual(['', '', 'a', 'ab', 'ab', 'ab', 'abc', 'abcd', 'abcde', 'abcde'])
})

it('gives nothing where no attempt is active', () => {
  expect(decodeAttempt(undefined)).toEqual([])
})

it('replays a failed attempt from a clean start', () => {
  const records = decodeEvent({ type: 'assistant/attempt', data: { stream } })
  expect([records[0]?.kind, streamed(records), records.at(-1)?.kind]).toEqual([
    'attempt-reset',
    'abcde',
    'attempt-failed',
  ])
})

it.each([
  [{ type: 'start', turn: 1, step: 1 }, [{ kind: 'attempt-reset' }]],
  [{ type: 'chunk', chunk: { type: 'text-delta', text: 'a' } }, [{ kind: 'delta', channel: 'text', text: 'a' }]],
  [{ type: 'chunk', chunk: { type: 'usage' } }, []],
  [{ type: 'end', outcome: { kind: 'committed' } }, []],
  [{ type: 'end', outcome: { kind: 'abandoned' } }, [{ kind: 'attempt-reset' }]],
  [{ type: 'new' }, []],
])('decodes the frame %j', (frame, records) => {
  expect(decodeFrame(frame)).toEqual(records)
})

it('refuses a malformed frame or attempt', () => {
  expect(() => decodeFrame({ type: 'chunk', chunk: { type: 'text-delta' } })).toThrow(DecodeError)
  expect(() => decodeAttempt({ nextIndex: -1, stream })).toThrow(/nextIndex/)
})
