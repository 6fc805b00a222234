import { DEFAULT_SETTINGS, Refusal } from '@side-assistant/protocol'
import { act, fireEvent, render, screen } from '@testing-library/preact'
import { expect, test, vi } from 'vitest'
import { fakeHost, summary } from '../../testing/fake-host.ts'
import { openTab } from '../../testing/scene.tsx'
import { Root } from '../root.tsx'
import { AssistantList } from './assistant-list.tsx'
import { HeaderButton } from './header-button.tsx'

async function connect(preload = true) {
  const host = fakeHost()
  const known = summary()
  host.set('session:main', { archived: false, assistants: { [known.id]: known } })
  host.set('settings:', { base: DEFAULT_SETTINGS, overrides: { preload, label: 'Loaded' } })
  const { app, session } = openTab()
  await expect.poll(() => [session.$listed.get().length, app.$label.get()]).toEqual([1, 'Loaded'])
  return { host, app, session }
}

async function showList() {
  const { host, app, session } = await connect()
  render(
    <Root app={app}>
      <AssistantList session={session} assistants={session.$listed.get()} />
    </Root>,
  )
  return host
}

test('Confirm lapses after four seconds', async () => {
  const host = await showList()
  vi.useFakeTimers()
  fireEvent.click(screen.getByText('Delete'))
  await act(() => void vi.advanceTimersByTime(3999))
  expect(screen.queryByText('Confirm')).not.toBeNull()
  await act(() => void vi.advanceTimersByTime(1))
  fireEvent.click(screen.getByText('Delete'))
  expect(host.requests('archive')).toEqual([])
})

test('a delete that fails says so on the row', async () => {
  const host = await showList()
  host.handlers.archive = () => Promise.reject(new Refusal('storage', 'read-only disk'))
  fireEvent.click(screen.getByText('Delete'))
  fireEvent.click(screen.getByText('Confirm'))
  expect((await screen.findByText(/read-only disk/)).parentElement?.textContent).toContain('Known')
})

test.each([true, false])('with preload %s, the session is read ahead after half a second or never', async (preload) => {
  const { host, app, session } = await connect(preload)
  vi.useFakeTimers()
  render(
    <Root app={app}>
      <HeaderButton session={session} />
    </Root>,
  )
  vi.advanceTimersByTime(499)
  expect(host.requests('preload')).toEqual([])
  vi.advanceTimersByTime(1)
  expect(host.requests('preload')).toEqual(preload ? [{ session: 'main' }] : [])
})

test('reading ahead is called off when the session leaves the screen', async () => {
  const { app, session } = await connect()
  const fetching = vi.spyOn(globalThis, 'fetch')
  const { unmount } = render(
    <Root app={app}>
      <HeaderButton session={session} />
    </Root>,
  )
  const [, init] = await vi.waitUntil(() => fetching.mock.calls.find(([url]) => String(url).endsWith('/preload')), 5000)
  expect(init?.signal?.aborted).toBe(false)
  unmount()
  await expect.poll(() => init?.signal?.aborted).toBe(true)
})

test('a view that throws shows the cause in its own place', () => {
  fakeHost()
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const Broken = () => {
    throw new Error('Out of order')
  }
  render(
    <Root app={openTab().app}>
      <Broken />
    </Root>,
  )
  expect(screen.getByRole('alert').textContent).toContain('Out of order')
})
