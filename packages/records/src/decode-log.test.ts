import { gzipSync, zstdCompressSync } from 'node:zlib'
import { fuzz } from '@side-assistant/fuzz'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { DecodeError, decodeLog } from './index.ts'

const lines = [
  { type: 'session', version: 4, id: 's', cwd: '/repo' },
  { type: 'turn/start', data: { turn: 1 } },
  { type: 'step/start', data: { turn: 1, step: 1 } },
  { type: 'text-chunks', data: { texts: ['你好', '\u2028'] } },
  { type: 'step/end', data: { turn: 1, step: 1 } },
].map((row) => JSON.stringify(row))
const log = lines.join('\n')
const records = [
  { kind: 'session', id: 's', format: 4, cwd: '/repo' },
  { kind: 'turn-start' },
  { kind: 'step-start' },
  { kind: 'delta', channel: 'text', text: '你好\u2028' },
  { kind: 'step-end' },
]

it.each([log, `\ufeff${log}\n`, `${lines.join('\r\n')}\r\n`, `\n${lines.join('\n \n')}\n\n`])(
  'reads a log however it was saved (%#)',
  (saved) => expect(decodeLog(saved)).toEqual(records),
)

it('keeps every whole line of a log that was cut anywhere', () => {
  for (let cut = 0; cut <= log.length; cut++) {
    const torn = log.slice(0, cut)
    expect(decodeLog(torn)).toEqual(records.slice(0, lines.filter((line) => torn.includes(line)).length))
  }
})

it.each([
  [lines.with(2, '{"type":"ste').join('\n'), 3],
  [`${log}\n\n{"type":"tool/call","data":{}}`, 7],
  [`${log},\n`, 5],
  ['not a log', 1],
])('gives the line of other damage (%#)', (damaged, line) => {
  expect(() => decodeLog(damaged)).toThrow(expect.objectContaining({ name: 'DecodeError', line }))
  expect(() => decodeLog(damaged)).toThrow(`Line ${line}: `)
})

it('asks for text when given bytes', () => {
  expect(() => decodeLog(new Uint8Array() as never)).toThrow(/UTF-8/)
})

it('throws nothing but a DecodeError, whatever an event holds', async () => {
  const type = fc.constantFrom('user/message', 'assistant/message', 'tool/result', 'text-chunks', 'goal/change')
  await fc.assert(
    fc.property(type, fc.jsonValue(), (type, data) => {
      expect(() => decodeLog(JSON.stringify({ type, data }))).toThrow(DecodeError)
    }),
    fuzz(),
  )
})

it('reads a 5 MB line and deep nesting, or names the line, and never crashes', () => {
  const message = (content: string) =>
    `{"type":"user/message","data":{"source":{"kind":"user"},"content":${content}}}\n`
  expect(decodeLog(message(`[{"type":"text","text":"${'x'.repeat(5_000_000)}"}]`))).toMatchObject([{ kind: 'input' }])
  const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`
  expect(() => decodeLog(message(deep))).toThrow(expect.objectContaining({ line: 1 }))
  const nested = `{"type":"tool/code-dispatch-start","data":{"parentCallId":"p","subCallId":"s","name":"x","arguments":${deep}}}\n`
  expect(() => decodeLog(nested)).toThrow(expect.objectContaining({ line: 1 }))
})

const header = '{"type":"session","version":4,"id":"s1","cwd":"/repo"}\n'

it.each([
  ['Zstandard', zstdCompressSync(header).toString()],
  ['Zstandard', zstdCompressSync(header).toString('latin1')],
  ['gzip', gzipSync(header).toString()],
  ['UTF-16', Buffer.from(`\uFEFF${header}`, 'utf16le').toString()],
  ['UTF-16', Buffer.from(header, 'utf16le').swap16().toString()],
  ['only rows such as "user", "assistant"', '{"type":"user","message":{}}\n{"type":"assistant","message":{}}\n'],
  ['ZIP', 'PK\x03\x04\x14\0\x08\0\x08\0session.v4.jsonl'],
  ['not a log of DSH', '{"role":"user","content":"Hi"}\n'],
  ['not a log of DSH', `${header}{"type":"message","message":{"role":"user"}}\n`],
])('refuses a file of another kind by name: %s', (cause, text) => {
  expect(() => decodeLog(text)).toThrow(cause)
})

it('takes a log of only a header, or with events of a later DSH', () => {
  expect([decodeLog(header).length, decodeLog(`${header}{"type":"later/event"}\n{"type":"odd"}\n`).length]).toEqual([
    1, 1,
  ])
})
