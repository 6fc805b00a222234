import { expect, test } from 'vitest'
import { Approvals } from './approvals.ts'

test('a call that comes after Stop is rejected, and leaves nothing to allow', async () => {
  const approvals = new Approvals(() => {})
  const verdict = approvals.request({ tool: 'write', input: 'a.txt' }, AbortSignal.abort())
  expect(approvals.list()).toEqual([])
  expect(await verdict).toBe(false)
})

test('a decision is announced at once, though the call that it allows may take long', () => {
  const announced: number[] = []
  const approvals: Approvals = new Approvals(() => announced.push(approvals.list().length))
  void approvals.request({ tool: 'write', input: 'a.txt' })
  for (const { id } of approvals.list()) approvals.decide(id, true)
  expect(announced).toEqual([1, 0])
})
