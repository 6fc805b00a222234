import { Refusal } from '@side-assistant/protocol'
import { act, fireEvent, render, screen } from '@testing-library/preact'
import { expect, test, vi } from 'vitest'
import { fakeHost, summary } from '../../testing/fake-host.ts'
import { openTab } from '../../testing/scene.tsx'
import { Root } from '../root.tsx'
import { AssistantList } from './assistant-list.tsx'

async function connect() {
  const host = fakeHost()
  const known = summary()
  host.set('session:main', { archived: false, assistants: { [known.id]: known } })
  const { app, session } = openTab()
  await expect.poll(() => session.$listed.get().length).toBe(1)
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
