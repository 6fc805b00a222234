import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { decodeLog, type RecordOf, type SessionRecord } from './index.ts'

// What each session did is in `tooling/recordings/src/sessions.ts`.
describe.each([
  { release: '0.1.5-rc.1', format: 3 },
  { release: '0.2.1-rc.2', format: 4 },
])('a log that DSH $release wrote', ({ release, format }) => {
  function read(name: string) {
    const records = decodeLog(
      readFileSync(new URL(`../fixtures/dsh-${release}/${name}.jsonl`, import.meta.url), 'utf8'),
    )
    return <Kind extends SessionRecord['kind']>(...kinds: Kind[]) =>
      records.filter((record): record is RecordOf<Kind> => kinds.includes(record.kind as Kind))
  }

  it('tells its format, workspace, model and title, and which words are the user’s', () => {
    const all = read('repair')
    expect(all('session', 'route', 'title')).toMatchObject([
      { format, cwd: '/project' },
      { route: { provider: 'deepseek-official', model: 'deepseek-flash', reasoningEffort: 'high' } },
      { title: '把端口改成 8080，让检查通过' },
    ])
    expect(all('input').filter(({ human }) => human)).toMatchObject([{ text: '把端口改成 8080，让检查通过。' }])
    expect(all('input').map(({ source }) => source)).toContain('user-approval')
  })

  it('has each reply’s thought, text and tokens', () => {
    const replies = read('repair')('reply')
    expect(replies.map(({ reasoning, text }) => [reasoning, text])).toEqual([
      ['先看看检查为什么失败。', 'I will run the check.'],
      ['', ''],
      ['', ''],
      ['The port is 80.', ''],
      ['', ''],
      ['', '端口已改成 8080。'],
    ])
    expect(replies.at(-1)?.usage).toMatchObject({ inputTokens: 100, cacheReadTokens: 900 })
  })

  it('pairs calls with their results, an edit’s diff included, and has the todos', () => {
    const all = read('repair')
    const [calls, results] = [all('call'), all('result')]
    expect(calls.map(({ name }) => name)).toEqual(['todo_write', 'bash', 'read', 'edit', 'bash', 'todo_write'])
    expect(results.map(({ callId }) => callId)).toEqual(calls.map(({ id }) => id))
    expect(JSON.parse(calls[1]?.arguments ?? '')).toMatchObject({ command: 'sh check.sh' })
    expect(results.slice(1, 5)).toMatchObject([
      { text: 'wrong port\n[exit code: 3]', isError: false },
      { text: expect.stringContaining('1: 端口 80\n') },
      { diffs: [{ path: expect.stringMatching(/port\.txt$/), oldText: '端口 80', newText: '端口 8080' }] },
      { text: '端口 8080\n' },
    ])
    expect(all('todos').map(({ todos }) => todos.map(({ content, status }) => `${content} ${status}`))).toEqual([
      ['Find the fault in_progress', '修好端口 pending'],
      ['Find the fault completed', '修好端口 completed'],
    ])
  })

  it('has the end of each command as a job, from format 4 on', () => {
    const all = read('repair')
    const [failing, passing] = all('call').filter(({ name }) => name === 'bash')
    const ends = [
      { callId: failing?.id, detail: 'exit code: 3' },
      { callId: passing?.id, detail: 'exit code: 0' },
    ]
    expect(all('job-end')).toMatchObject(format === 4 ? ends : [])
  })

  it('has each approval between its call and the result', () => {
    const all = read('approvals')
    const [calls, asked] = [all('call'), all('approval-asked')]
    const approval = (at: number, reason: string, isError: boolean) => [
      { kind: 'call', name: 'write' },
      { kind: 'approval-asked', toolName: 'write', callId: calls[at]?.id, reason: expect.stringContaining(reason) },
      { kind: 'approval-decided', id: asked[at]?.id },
      { kind: 'result', isError },
    ]
    expect(all('call', 'approval-asked', 'approval-decided', 'result')).toMatchObject([
      ...approval(0, 'Please let me.', false),
      ...approval(1, 'I want to.', true),
    ])
  })

  it('has retries, an error and a stop', () => {
    expect(read('setbacks')('retry', 'reply', 'turn-end')).toMatchObject([
      { attempt: 1, failure: { code: 'RATE_LIMIT', message: 'Rate limit reached' } },
      { attempt: 2, failure: { code: 'TRANSPORT' } },
      { text: 'Third time lucky.', interrupted: false },
      { outcome: 'completed' },
      { outcome: 'error', error: { code: 'AUTH' } },
      { reasoning: 'A long story.', text: 'Once upon', interrupted: true },
      { outcome: 'aborted' },
    ])
  })

  it('has a subagent’s report, and a compaction with its summary after it', () => {
    const records = read('long-run')('result', 'input', 'compaction')
    const report = records.find((it) => it.kind === 'input' && it.source === 'subagent-settled') as RecordOf<'input'>
    expect(report).toMatchObject({ human: false, text: expect.stringContaining('There are seven otters.') })
    expect(records.find(({ kind }) => kind === 'result')).toMatchObject({ text: `started subagent ${report.sender}` })
    const at = records.findIndex(({ kind }) => kind === 'compaction')
    expect((records[at] as RecordOf<'compaction'>).throughSeq).toBeGreaterThanOrEqual(report.seq ?? Infinity)
    expect(records[at + 1]).toMatchObject({ human: false, parts: expect.arrayContaining(['Scripted summary.']) })
  })
})
