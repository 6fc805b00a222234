import { describe, expect, it } from 'vitest'
import { DecodeError, decodeEvent } from './index.ts'

const text = (text: string) => ({ type: 'text', text })
const decode = (type: string, data: unknown, envelope = {}) => decodeEvent({ type, data, ...envelope })
const message = (source: object, envelope = {}) => decode('user/message', { content: [text('hi')], source }, envelope)

describe('messages', () => {
  it('keeps text blocks apart and joined, with the images', () => {
    const image = { attachmentId: 'a', mediaType: 'image/png', bytes: 9 }
    const content = [text('one'), { type: 'image', attachment: { ...image, bytes: 9 } }, { type: 'new' }, text('two')]
    expect(decode('user/message', { id: 'm', content, source: { kind: 'user' } }, { seq: 3, time: 7 })).toEqual([
      {
        kind: 'input',
        id: 'm',
        human: true,
        source: 'user',
        text: 'one\n\ntwo',
        parts: ['one', 'two'],
        images: [image],
        seq: 3,
        time: 7,
      },
    ])
  })

  it.each([
    [{ kind: 'plugin', plugin: 'x' }, 'x'],
    [{ kind: 'plugin:x' }, 'x'],
    [{ kind: 'plugin', plugin: 'user' }, 'user'],
    [{ kind: 'goal' }, 'goal'],
  ])('does not take %o for the human', (from, source) => {
    expect(message(from)).toMatchObject([{ human: false, source }])
  })

  it.each([{ end: 9 }, { endSeq: 9 }])('reads a replacement up to %o as a compaction', (range) => {
    expect(message({ kind: 'user' }, { surfaceOp: { op: 'replace', ...range } })).toMatchObject([
      { kind: 'compaction', throughSeq: 9 },
      { kind: 'input', human: false },
    ])
  })

  const content = [{ type: 'reasoning', text: 'hm' }, text('yes'), { type: 'tool-call', id: 'c' }]
  it.each([{ message: { content }, stream: [] }, { content }])('reads a reply, wrapped or bare', (data) => {
    const usage = { inputTokens: 1, outputTokens: 2 }
    expect(decode('assistant/message', { ...data, usage })).toEqual([
      { kind: 'reply', reasoning: 'hm', text: 'yes', interrupted: false, usage: { ...usage, cacheReadTokens: 0 } },
    ])
  })

  it('counts tokens written to the cache as input', () => {
    const usage = { inputTokens: 3, cacheWriteTokens: 9000, outputTokens: 2 }
    expect(decode('assistant/message', { content, usage })).toMatchObject([{ usage: { inputTokens: 9003 } }])
  })
})

describe('tools', () => {
  const source = { kind: 'tool', callId: 'c' }
  const outcome = { content: [text('denied')], isError: true }

  it.each([
    ['early format 0', { callId: 'c', ...outcome }],
    ['formats 0 and 3', { message: { source, content: [{ type: 'tool-result', toolCallId: 'c', ...outcome }] } }],
    ['format 4', { message: { source, role: 'tool', ...outcome } }],
  ])('reads a result in %s', (_, data) => {
    expect(decode('tool/result', data)).toEqual([{ kind: 'result', callId: 'c', text: 'denied', isError: true }])
  })

  it("takes diffs from a tool's meta, and passes over other meta", () => {
    const diffs = [{ path: 'a.ts', oldText: null, newText: 'a' }]
    const result = (meta: unknown) => decode('tool/result', { message: { source, content: [] }, meta })
    expect(result({ diffs })).toMatchObject([{ diffs }])
    expect(result({ diffs: 3 })).toMatchObject([{ diffs: undefined }])
  })

  it('passes over the pruned copy of a result', () => {
    const surfaceOp = { op: 'replace', start: 1, end: 1 }
    expect(decode('tool/result', { message: { source, ...outcome } }, { surfaceOp })).toEqual([])
  })

  it.each(['code', 'ptc'])('reads nested calls from %s-dispatch events', (name) => {
    const call = { parentCallId: 'p', subCallId: 's', name: 'bash', arguments: { command: 'ls' } }
    expect(decode(`tool/${name}-dispatch-start`, call)).toEqual([
      { kind: 'call', id: 's', parentId: 'p', name: 'bash', arguments: '{"command":"ls"}' },
    ])
    expect(decode(`tool/${name}-dispatch`, { ...call, ...outcome })).toMatchObject([{ callId: 's', isError: true }])
  })
})

const failure = { message: 'Too many requests', code: 'RATE_LIMIT' }
const route = { provider: 'p', model: 'm', reasoningEffort: 'high' }
const goal = { objective: 'Ship', phase: 'active' }
const todos = [{ content: 'Test', status: 'pending' }]

it.each([
  ['turn/end', { reason: { kind: 'error', error: failure } }, { kind: 'turn-end', outcome: 'error', error: failure }],
  ['turn/end', { reason: { kind: 'from-a-plugin' } }, { kind: 'turn-end', outcome: 'interrupted' }],
  ['llm/retry', { retry: 2, failure }, { kind: 'retry', attempt: 2, failure }],
  ['model/selection', route, { kind: 'route', route }],
  ['working-directory/change', { cwd: '/repo/api' }, { kind: 'directory', cwd: '/repo/api' }],
  ['workspace-root/change', { cwd: '/moved' }, { kind: 'directory', cwd: '/moved' }],
  ['request/header', { header: { config: route } }, { kind: 'route', route }],
  ['session/title', { title: 'T' }, { kind: 'title', title: 'T' }],
  ['goal/change', { operation: 'create', goal }, { kind: 'goal', goal }],
  ['goal/change', { operation: 'clear' }, { kind: 'goal' }],
  ['todo/write', { todos }, { kind: 'todos', todos }],
  ['tool/call', { callId: 'c', name: 'n', arguments: '{' }, { kind: 'call', id: 'c', name: 'n', arguments: '{' }],
  ['approval/asked', { id: 'a', toolName: 'n' }, { kind: 'approval-asked', id: 'a', toolName: 'n', reason: '' }],
  ['approval/decided', { id: 'a' }, { kind: 'approval-decided', id: 'a' }],
  ['reasoning-chunks', { texts: ['a', 'b'] }, { kind: 'delta', channel: 'reasoning', text: 'ab' }],
  ['assistant/chunk', { chunk: { type: 'text-delta', text: 'a' } }, { kind: 'delta', channel: 'text', text: 'a' }],
  ['assistant/chunk', { chunk: { type: 'finish', reason: { kind: 'error' } } }, { kind: 'attempt-failed' }],
])('reads %s %j', (type, data, record) => {
  expect(decode(type, data)).toEqual([record])
})

it.each(['from/the-future', 'constructor', '__proto__'])('passes over the unknown type %s', (type) => {
  expect(decode(type, 1)).toEqual([])
})

it('names the field at fault in a malformed event', () => {
  expect(() => decode('tool/call', { callId: 1 })).toThrow(/tool\/call event at data\.callId/)
  expect(() => decode('assistant/message', {})).toThrow(DecodeError)
  expect(() => decodeEvent(null)).toThrow(DecodeError)
})
