import { renderHook } from '@testing-library/preact'
import { expect, test, vi } from 'vitest'
import { fakeHost } from '../../testing/fake-host.ts'
import { useSearch } from './use-search.ts'

test('typing on and leaving each call off the search that is under way', async () => {
  fakeHost().handlers.searchChats = () => new Promise(() => {})
  const fetching = vi.spyOn(globalThis, 'fetch')
  const calledOff = () => fetching.mock.calls.map(([, init]) => init?.signal?.aborted)
  const { rerender, unmount } = renderHook((query: string) => useSearch('main', query), { initialProps: 'po' })
  await expect.poll(calledOff).toEqual([false])
  rerender('por')
  rerender('port')
  await expect.poll(calledOff).toEqual([true, false])
  unmount()
  await expect.poll(calledOff).toEqual([true, true])
})
