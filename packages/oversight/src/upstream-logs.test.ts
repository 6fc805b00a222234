import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { applyRecord, createTimeline } from '@side-assistant/progress'
import { decodeLog } from '@side-assistant/records'
import { describe, expect, test } from 'vitest'
import { alertOf, evidenceOf } from './index.ts'

const folder = new URL('../../../../shared/logs/', import.meta.url)

/** Every log that raises anything but one `finished`. */
const alerts: Record<string, string[]> = {
  'v0/approval-composer.jsonl': ['waiting', 'finished'],
  'v0/plan-review.jsonl': ['waiting', 'finished'],
  'v4/fs-escalation-approved.jsonl': ['waiting', 'finished'],
  'v0/subagent-mixed.jsonl': ['finished', 'finished'],
  'v4/minimal-compact.jsonl': ['finished', 'finished'],
  'v0/cancel-tool-calls.jsonl': [],
  'v4/cancel-tool-calls.jsonl': [],
}

describe.skipIf(!existsSync(folder))("logs from DSH's test suite, where ../shared/logs is beside the checkout", () => {
  const files = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.jsonl'))

  function replay(file: string) {
    const timeline = createTimeline()
    const raised = new Map<string, string>()
    for (const record of decodeLog(readFileSync(new URL(file, folder), 'utf8'))) {
      applyRecord(timeline, record)
      const alert = alertOf(timeline)
      if (alert) raised.set(alert.key, alert.kind)
    }
    return { raised: [...raised.values()], evidence: evidenceOf(timeline) }
  }

  test('each raises the alerts that it should, and no other', () => {
    expect(Object.fromEntries(files().map((file) => [file, replay(file).raised]))).toEqual(
      Object.fromEntries(files().map((file) => [file, alerts[file] ?? ['finished']])),
    )
  })

  test('none ran a check, so none is said to have', () => {
    expect(files().flatMap((file) => replay(file).evidence?.checks ?? [])).toEqual([])
  })

  test('a todo left open is evidence', () => {
    expect(replay('v0/repeat-tool-reminder.jsonl').evidence?.openTodos).toEqual(['watch the kettle boil'])
  })
})
