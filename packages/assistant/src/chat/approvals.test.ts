import { expect, test } from 'vitest'
import { Approvals } from './approvals.ts'

test('a call that comes after Stop is rejected, and leaves nothing to allow', async () => {
  const approvals = new Approvals(() => {})
  const verdict = approvals.request({ tool: 'write', input: 'a.txt' }, AbortSignal.abort())
  expect(approvals.list()).toEqual([])
  expect(await verdict).toBe(false)
})
