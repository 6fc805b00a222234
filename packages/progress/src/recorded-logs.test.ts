import { readFileSync } from 'node:fs'
import { decodeLog } from '@side-assistant/records'
import { describe, expect, it } from 'vitest'
import { activityOf, changedFiles, conclusionOf, foldTimeline, isSummary, openFailures } from './index.ts'

// What each session did is in `tooling/recordings/src/sessions.ts`.
describe.each(['0.1.5-rc.1', '0.2.1-rc.2'])('a log that DSH %s wrote', (release) => {
  const read = (name: string) =>
    decodeLog(readFileSync(new URL(`../../records/fixtures/dsh-${release}/${name}.jsonl`, import.meta.url), 'utf8'))

  it('folds to a check that failed, an edit, and the check passing', () => {
    const timeline = foldTimeline(read('repair'))
    expect(timeline.steps.map(({ calls }) => calls.filter(({ kind }) => kind !== 'other'))).toMatchObject([
      [],
      [{ command: 'sh check.sh', state: 'failed', exitCode: 3, output: expect.stringMatching(/^wrong port\s*$/) }],
      [{ kind: 'read', state: 'passed' }],
      [{ kind: 'edit', paths: ['port.txt'], result: { diffs: [{ path: 'port.txt', newText: '端口 8080' }] } }],
      [{ command: 'sh check.sh', state: 'passed', exitCode: 0 }],
      [],
    ])
    expect([changedFiles(timeline.steps), openFailures(timeline.steps)]).toMatchObject([[{ path: 'port.txt' }], []])
    expect(timeline.todos.map(({ status }) => status)).toEqual(['completed', 'completed'])
    expect([activityOf(timeline), timeline.steps.map(conclusionOf).at(-1)]).toEqual(['idle', '端口已改成 8080。'])
  })

  it('waits while an approval is open, and counts only the allowed write as a change', () => {
    const records = read('approvals')
    const asking = foldTimeline(
      records.slice(
        0,
        records.findIndex(({ kind }) => kind === 'approval-decided'),
      ),
    )
    expect([activityOf(asking), asking.waits]).toMatchObject(['waiting', [{ kind: 'approval', toolName: 'write' }]])
    const timeline = foldTimeline(records)
    expect(timeline.steps.flatMap(({ calls }) => calls.map(({ state }) => state))).toEqual(['passed', 'rejected'])
    expect([changedFiles(timeline.steps), timeline.waits]).toMatchObject([[{ path: 'yes.txt' }], []])
  })

  it('drops the text of a failed attempt, and keeps that of a stopped one', () => {
    expect(foldTimeline(read('setbacks')).turns).toMatchObject([
      { outcome: 'completed', steps: [{ text: 'Third time lucky.' }] },
      { outcome: 'error', error: { code: 'AUTH' }, steps: [{ text: '' }] },
      { outcome: 'aborted', steps: [{ text: 'Once upon', interrupted: true }] },
    ])
  })

  it('follows a subagent to its report, and keeps what a compaction put out of sight', () => {
    const { subagents, inputs, compactedInputs, steps } = foldTimeline(read('long-run'))
    expect(subagents).toMatchObject([{ title: 'Count otters', state: 'finished', report: 'There are seven otters.' }])
    expect(steps.map(({ text }) => text)).toEqual(['', 'A subagent is counting.', 'Seven otters.', 'Still seven.'])
    const said = (some: typeof inputs) => some.filter(({ human }) => human).map(({ text }) => text)
    expect([said(inputs.slice(0, compactedInputs)), said(inputs.slice(compactedInputs))]).toEqual([
      ['Have the otters counted.'],
      ['How many was it?'],
    ])
    expect(inputs.filter(isSummary)).toMatchObject([{ text: expect.stringContaining('Scripted summary.') }])
  })
})
