import { fireEvent, render, screen } from '@testing-library/preact'
import { expect, test, vi } from 'vitest'
import { exchange, fakeHost } from '../../testing/fake-host.ts'
import { openTab, showChat } from '../../testing/scene.tsx'
import { lazyDialog, lazyView } from '../parts/lazy.tsx'
import { Root } from '../root.tsx'

const answer = (text: string, state: 'answering' | 'done') => ({
  exchanges: [exchange(1, { steps: [{ reasoning: '', text, calls: [] }], state })],
})

test('paths are looked for in one request when the answer ends, and a file that exists opens at its line', async () => {
  const { app, host, setChat } = await showChat()
  host.handlers.existingFiles = ({ paths }) => paths.map((path) => (path === 'a.ts' ? 'src/a.ts' : null))
  setChat(answer('See `a.ts:3` and gone.t', 'answering'))
  await screen.findByText('a.ts:3')
  setChat(answer('See `a.ts:3` and gone.ts', 'done'))
  fireEvent.keyDown(await screen.findByRole('link'), { key: 'Enter' })
  expect(app.shell.fileViewer.open).toHaveBeenCalledWith('main', 'src/a.ts', 3)
  expect(host.requests('existingFiles')).toEqual([{ session: 'main', paths: ['a.ts', 'gone.ts'] }])
})

test('a view that did not load keeps its stand-in, says so and loads at the next try', async () => {
  const fetch = vi.fn(async () => () => <p>Loaded</p>).mockRejectedValueOnce(new Error('offline'))
  const View = lazyView(fetch, () => <p>Meanwhile</p>)
  render(
    <Root app={openTab().app}>
      <View />
    </Root>,
  )
  const retry = await screen.findByRole('button', { name: 'Retry' })
  screen.getByText('Meanwhile')
  // That one floats, and would cover the stand-in.
  expect(document.querySelector('.sa-crash')).toBeNull()
  fireEvent.click(retry)
  await screen.findByText('Loaded')
  expect(screen.queryByRole('alert')).toBeNull()
})

test('a view that did not load while DSH was down comes by itself when DSH is back', async () => {
  const host = fakeHost()
  host.up = false
  const View = lazyView(async () => (host.up ? () => <p>Loaded</p> : Promise.reject(new Error('offline'))))
  render(
    <Root app={openTab().app}>
      <View />
    </Root>,
  )
  await screen.findByRole('alert')
  host.up = true
  await screen.findByText('Loaded', {}, { timeout: 4000 })
})

test('word that a dialog did not load can be closed', async () => {
  const onClose = vi.fn()
  const Dialog = lazyDialog(() => Promise.reject(new Error('offline')))
  render(
    <Root app={openTab().app}>
      <Dialog onClose={onClose} />
    </Root>,
  )
  fireEvent.click(await screen.findByText('Close'))
  expect(onClose).toHaveBeenCalled()
})
