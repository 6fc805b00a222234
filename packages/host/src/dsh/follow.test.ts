import { expect, test, vi } from 'vitest'
import { createFollow } from './follow.ts'
import type { Context } from './types.ts'

test('not even a log of one slice is handed over while its reading gives way', async () => {
  const events = [{ type: 'turn/start', seq: 0, time: 1, data: { turn: 1 } }]
  const services: Record<string, object> = { sessions: new Map([['main', { header: { id: 'main' }, events }]]) }
  const ctx = { get: (name: string) => services[name], on() {} } as unknown as Context
  const resting = Promise.withResolvers<void>()
  const giveWay = vi.fn(() => resting.promise)
  const onRecord = vi.fn()
  const { caughtUp } = createFollow(ctx, vi.fn())('main', onRecord, false, giveWay)
  await vi.waitFor(() => expect(giveWay).toHaveBeenCalled())
  expect(onRecord).not.toHaveBeenCalled()
  resting.resolve()
  expect(await caughtUp).toBe(true)
  expect(onRecord).toHaveBeenCalledWith(expect.objectContaining({ kind: 'turn-start' }))
})
