import { fuzz } from '@side-assistant/fuzz'
import { decodeEvent, decodeFrame, type SessionRecord } from '@side-assistant/records'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { activityOf, applyRecord, createTimeline, foldTimeline } from './index.ts'
import { call, delta, flat, reply, result, running, step, turn, user } from './testing.ts'

const fold = (...records: Parameters<typeof flat>) => foldTimeline(flat(...records))
const failure = { message: 'Overloaded' }

describe('turns and inputs', () => {
  it('numbers steps across turns and gives each input to the first step that saw it', () => {
    const { steps, inputs, turns } = fold(
      turn(user('before'), step(user('inside'), reply('a'), user('steering')), step(reply('b'))),
      user('between'),
      turn(step(reply('c'))),
    )
    expect(steps.map(({ number, turn }) => `${turn}.${number}`)).toEqual(['1.1', '1.2', '2.3'])
    expect(inputs.map(({ turn, step }) => `${turn}.${step}`)).toEqual(['1.1', '1.1', '1.2', '2.3'])
    expect(turns.map(({ inputs }) => inputs.length)).toEqual([3, 1])
  })

  it('takes a turn with no end, whose last step ended with no reply, as stopped', () => {
    const kinds = ['turn-start', 'step-start', 'step-end', 'turn-start'] as const
    expect(foldTimeline(kinds.map((kind) => ({ kind }))).turns[0]?.outcome).toBe('aborted')
  })

  it('leaves a cut log open, and closes it as interrupted when a new turn starts', () => {
    const timeline = fold(running(call('a', 'ask_user_question')))
    expect(timeline.steps[0]?.done).toBe(false)
    applyRecord(timeline, { kind: 'turn-start' })
    expect(timeline.turns[0]).toMatchObject({ outcome: 'interrupted', steps: [{ done: true }] })
    expect(timeline.steps[0]?.calls[0]?.result?.failed).toBe(true)
    expect(activityOf(timeline)).toBe('running')
  })

  it('counts as compacted the inputs that were shadowed, or all where positions are unknown', () => {
    const compacted = (throughSeq: number | undefined, ...seqs: (number | undefined)[]) =>
      fold(running(seqs.map((seq) => user('x', { seq }))), { kind: 'compaction', throughSeq }).compactedInputs
    expect([compacted(5, 1, 5, 9), compacted(undefined, 1, 9), compacted(5, undefined, undefined)]).toEqual([2, 2, 2])
  })

  it('keeps the goal across turns, but not the todos', () => {
    const goal = { objective: 'Ship', phase: 'active' }
    const first = turn({ kind: 'goal', goal }, { kind: 'todos', todos: [{ content: 'Test', status: 'pending' }] })
    expect(fold(first).todos).toHaveLength(1)
    expect(fold(first, running())).toMatchObject({ goal, todos: [] })
  })
})

describe('attempts', () => {
  it('drops the text of a failed attempt when it is retried', () => {
    const retrying = running(delta('lost'), { kind: 'retry', attempt: 1, failure }, delta('ne'), delta('w'))
    expect(fold(retrying).steps[0]).toMatchObject({ text: 'new', retry: { attempt: 1, failure } })
    expect(fold(retrying, reply('new')).steps[0]?.retry).toBeUndefined()
    expect(fold(running(delta('lost'), { kind: 'attempt-failed' }, delta('new'))).steps[0]?.text).toBe('new')
  })

  it('keeps what a cancelled step had streamed', () => {
    const { steps } = fold(running(delta('half')), { kind: 'turn-end', outcome: 'aborted' })
    expect(steps).toMatchObject([{ text: 'half', done: true, interrupted: true }])
  })

  it('ignores frames that trail the reply', () => {
    expect(fold(running(reply('whole'), { kind: 'attempt-reset' }, delta('wh'))).steps[0]?.text).toBe('whole')
  })

  it('ends the same with live frames as from the log alone', async () => {
    const attempt = fc.record({ texts: fc.array(fc.string()), abandoned: fc.boolean() })
    await fc.assert(
      fc.property(fc.array(attempt, { maxLength: 4 }), fc.boolean(), (attempts, succeeds) => {
        const session = (live: boolean) => {
          const frames = (...frames: object[]) => (live ? frames.flatMap(decodeFrame) : [])
          const tried = attempts.map(({ texts, abandoned }, index): SessionRecord[] =>
            flat(
              index > 0 ? { kind: 'retry', attempt: index, failure } : [],
              frames(
                { type: 'start' },
                ...texts.map((text) => ({ type: 'chunk', chunk: { type: 'text-delta', text } })),
              ),
              abandoned
                ? frames({ type: 'end', outcome: { kind: 'abandoned' } })
                : decodeEvent({ type: 'assistant/attempt', data: { stream: [{ type: 'text-chunks', texts }] } }),
            ),
          )
          return fold(turn(step(tried, succeeds ? reply('done') : [])))
        }
        expect(session(true)).toEqual(session(false))
      }),
      fuzz(),
    )
  })
})

describe('calls', () => {
  it('pairs parallel calls with results that come in any order', () => {
    const { steps } = fold(running(call('a', 'read'), call('b', 'read'), result('b', 'B'), result('a', 'A')))
    expect(steps[0]?.calls.map(({ result }) => result?.text)).toEqual(['A', 'B'])
  })

  it('carries on from a copy of the timeline', () => {
    const copy = structuredClone(fold(running(call('a', 'read'))))
    applyRecord(copy, result('a', 'A'))
    expect(copy.turns[0]?.steps[0]?.calls[0]?.result?.text).toBe('A')
  })

  it.each([
    ['bash', 'no\n[exit code: 2]', true, 2],
    ['pwsh', '[exit code: -1]', true, -1],
    ['bash', 'x\n[timed out after 5ms]\n[killed by signal: SIGTERM]', true, undefined],
    ['bash', 'x\n[shell exited: code 3]\nThe persistent bash shell was reset; and so on.', true, 3],
    ['bash', 'Your command timed out after 5 seconds or so', true, undefined],
    ['bash', 'x\n[Command finished with exit code 0]', false, 0],
    ['job_output', 'x\n[status: completed, exit code: 1]', true, 1],
    ['bash', '[exit code: 1]\nwas only printed', false, undefined],
    ['read', 'a file\n[exit code: 1]', false, undefined],
  ])('judges %s by %j', (name, text, failed, exitCode) => {
    const { steps } = fold(running(call('a', name), result('a', text)))
    expect(steps[0]?.calls[0]?.result).toEqual({ text, failed, exitCode })
  })

  it('waits for an answer or an approval until it comes', () => {
    const timeline = createTimeline()
    const activities = flat(
      running(call('q', 'ask_user_question', { questions: [{ question: 'Which port?' }] })),
      result('q', '80'),
      { kind: 'approval-asked', id: 'a', toolName: 'bash', reason: 'Needs the network' },
      { kind: 'approval-decided', id: 'a' },
      { kind: 'turn-end', outcome: 'completed' },
    ).map((record) => {
      applyRecord(timeline, record)
      return `${activityOf(timeline)} ${timeline.waits[0]?.text ?? ''}`.trim()
    })
    expect(activities.slice(2)).toEqual([
      'waiting Which port?',
      'running',
      'waiting Needs the network',
      'running',
      'idle',
    ])
  })
})

it('keeps a call whose arguments are nested too deeply to write again', () => {
  const json = `{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`
  const { steps } = foldTimeline(running({ kind: 'call', id: 'c', name: 'x', arguments: json }))
  expect(steps[0]?.calls).toHaveLength(1)
})

it('gives a file one name, from the workspace, wherever the session moves', () => {
  const write = (id: string, file_path: string): SessionRecord[] => [
    { kind: 'call', id, name: 'write', arguments: JSON.stringify({ file_path, content: 'new' }) },
    { kind: 'result', callId: id, text: 'Created file', isError: false },
  ]
  const timeline = createTimeline()
  const records: SessionRecord[] = [
    { kind: 'session', id: 's', format: 4, cwd: '/repo' },
    { kind: 'turn-start' },
    { kind: 'step-start' },
    ...write('1', 'a.js'),
    { kind: 'directory', cwd: '/repo/api' },
    ...write('2', './a.js'),
    ...write('3', '/repo/a.js'),
    { kind: 'directory', cwd: '/elsewhere' },
    ...write('4', 'a.js'),
  ]
  for (const record of records) applyRecord(timeline, record)
  expect(timeline).toMatchObject({ workspace: '/repo', cwd: '/elsewhere' })
  const paths = timeline.steps[0]?.calls.map(({ result }) => result?.diffs?.[0]?.path)
  expect(paths).toEqual(['a.js', 'api/a.js', 'a.js', '/elsewhere/a.js'])
})
