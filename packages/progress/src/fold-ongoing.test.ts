import { expect, test } from 'vitest'
import { applyRecord, createTimeline } from './index.ts'
import { flat, step, tool, turn } from './testing.ts'

function timelineOf(...records: Parameters<typeof flat>) {
  const timeline = createTimeline()
  for (const record of flat(...records)) applyRecord(timeline, record)
  return timeline
}

test('a reminder that is long overdue is no longer waited for', () => {
  const scheduledAt = '2026-01-01T12:00:00Z'
  const set = turn(step(tool('schedule_create', {}, JSON.stringify({ id: 'a', kind: 'after', scheduledAt }))))
  const leftAfter = (ms: number) =>
    timelineOf(set, { kind: 'turn-start', time: Date.parse(scheduledAt) + ms }).reminders
  expect([leftAfter(1000).length, leftAfter(120_000).length]).toEqual([1, 0])
})

test('a subagent of a workflow in the background belongs to the step that started the workflow', () => {
  const { subagents } = timelineOf(
    turn(step(tool('workflow', { run_in_background: true }, 'started')), step()),
    { kind: 'member-start', key: 'run 1', session: 'child', label: 'Count' },
    { kind: 'member-end', key: 'run 1', outcome: 'cancelled' },
  )
  expect(subagents).toMatchObject([{ step: 1, id: 'child', title: 'Count', state: 'stopped' }])
})
