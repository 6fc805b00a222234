import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { decodeLog } from '@side-assistant/records'
import { describe, expect, it } from 'vitest'
import { activityOf, foldTimeline } from './index.ts'

const folder = new URL('../../../../shared/logs/', import.meta.url)

/** Turns, steps, calls (nested ones included) and failed calls. */
const expected = {
  'v0/approval-composer': [1, 4, 3, 1],
  'v0/background-job-admission': [1, 5, 4, 1],
  'v0/cancel-tool-calls': [1, 1, 2, 2],
  'v0/code-mode-round': [1, 2, 3, 1],
  'v0/compaction-recovery': [1, 2, 1, 0],
  'v0/empty-response-retry': [1, 1, 0, 0],
  'v0/fs-policy-reject': [1, 4, 3, 1],
  'v0/goal-multi-turn-actions': [2, 12, 11, 1],
  'v0/packed-chunks': [1, 2, 1, 1],
  'v0/parallel-tool-calls': [1, 2, 2, 0],
  'v0/plan-review': [1, 2, 1, 0],
  'v0/read-image': [1, 2, 1, 0],
  'v0/repeat-tool-reminder': [1, 6, 5, 0],
  'v0/subagent-mixed': [2, 4, 2, 0],
  'v0/todo-write': [1, 2, 1, 0],
  'v0/workspace-edit': [1, 4, 3, 0],
  'v3/bash-tool-turn': [1, 2, 1, 0],
  'v4/cancel-tool-calls': [1, 1, 2, 2],
  'v4/fresh-round-trip': [1, 2, 1, 0],
  'v4/fs-escalation-approved': [1, 2, 1, 0],
  'v4/minimal-compact': [2, 2, 0, 0],
}

describe.skipIf(!existsSync(folder))("logs from DSH's test suite, where ../shared/logs is beside the checkout", () => {
  const fold = (file: string) => foldTimeline(decodeLog(readFileSync(new URL(file, folder), 'utf8')))

  it('folds every one to an idle session', () => {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.jsonl'))
    expect(new Set(files.map((file) => activityOf(fold(file))))).toEqual(new Set(['idle']))
  })

  it.each(Object.entries(expected))('finds the turns, steps, calls and failures of %s', (name, counts) => {
    const { turns, steps } = fold(`${name}.jsonl`)
    const calls = steps.flatMap((step) => step.calls)
    expect([turns, steps, calls, calls.filter(({ result }) => result?.failed)].map(({ length }) => length)).toEqual(
      counts,
    )
  })
})
