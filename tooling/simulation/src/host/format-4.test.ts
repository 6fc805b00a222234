import { expect, test } from 'vitest'
import { createTranscoder } from '../index.ts'

const position = { turn: 1, step: 1 }
const chunk = (fields: object) => ({ type: 'assistant/chunk', data: { ...position, chunk: fields } })
const transcode = (...events: { type: string; data: object }[]) =>
  events.map((event, seq) => ({ ...event, seq, time: 0 })).flatMap(createTranscoder('s'))

test('chunks become frames, a failed attempt is logged, and each log event comes before its end frame', () => {
  const outputs = transcode(
    chunk({ type: 'finish', reason: { kind: 'error' } }),
    chunk({ type: 'text-delta', index: 0, text: 'Hi' }),
    { type: 'assistant/message', data: position },
  )
  expect(outputs).toMatchObject([
    { frame: { type: 'start', attemptId: 's:1', revision: 1, ...position } },
    { frame: { type: 'chunk', index: 0 } },
    { event: { type: 'assistant/attempt' } },
    { frame: { type: 'end', index: 1, outcome: { eventType: 'assistant/attempt' } } },
    { frame: { type: 'start', attemptId: 's:2', revision: 4 } },
    { frame: { type: 'chunk', chunk: { text: 'Hi' } } },
    { event: { type: 'assistant/message', data: { stream: [{ type: 'text-chunks', texts: ['Hi'] }] } } },
    { frame: { type: 'end', outcome: { kind: 'committed', seq: 2 } } },
  ])
})

test('a tool result is no longer nested, and a plugin’s message has a kind of its own', () => {
  const outcome = { toolCallId: 'c', content: [{ type: 'text', text: 'ok' }], isError: true }
  const outputs = transcode(
    { type: 'tool/result', data: { message: { role: 'user', content: [{ type: 'tool-result', ...outcome }] } } },
    { type: 'user/message', data: { source: { kind: 'plugin', plugin: 'other' } } },
  )
  expect(outputs).toMatchObject([
    { event: { data: { message: { role: 'tool', ...outcome } } } },
    { event: { data: { source: { kind: 'plugin:other' } } } },
  ])
})
