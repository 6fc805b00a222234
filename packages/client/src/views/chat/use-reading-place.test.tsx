import { act, fireEvent, screen } from '@testing-library/preact'
import { expect, test, vi } from 'vitest'
import { askFromMain } from '../../state/ask-from-main.ts'
import { exchange } from '../../testing/fake-host.ts'
import { showChat } from '../../testing/scene.tsx'

const TURN_PIXELS = 1000

/** Two turns, each higher than the view, read to their end. The last is still being answered. */
async function showLongChat() {
  const scene = await showChat({ exchanges: [exchange(0), exchange(1, { state: 'answering' })] })
  await screen.findByText('Answer 1')
  const log = screen.getByRole('log')
  Object.defineProperties(log, { clientHeight: { value: 400 }, scrollHeight: { value: 2 * TURN_PIXELS } })
  for (const [index, turn] of log.querySelectorAll('.sa-exchange').entries())
    for (const element of [turn, ...turn.querySelectorAll('.sa-answer')])
      vi.spyOn(element, 'getBoundingClientRect').mockImplementation(
        () => new DOMRect(0, index * TURN_PIXELS - log.scrollTop),
      )
  const scrollTo = (scrollTop: number) => fireEvent.scroll(log, { target: { scrollTop } })
  scrollTo(1600)
  return { ...scene, log, scrollTo }
}

const runButton = () => screen.getByRole('button', { name: 'Run' })

test('an answer that ended under the Run view opens at its start', async () => {
  const { log, setChat } = await showLongChat()
  fireEvent.click(runButton())
  setChat({ exchanges: [exchange(0), exchange(1)] })
  await expect.poll(() => log.getAttribute('aria-busy')).toBe('false')
  fireEvent.click(runButton())
  await expect.poll(() => log.scrollTop).toBe(TURN_PIXELS)
})

test('a question from the main composer comes into view, wherever the chat was left', async () => {
  const { app, log, scrollTo } = await showLongChat()
  scrollTo(100)
  fireEvent.click(runButton())
  await act(() => askFromMain(app, 'main', 'And now?', []))
  await expect.poll(() => [log.scrollTop, runButton().getAttribute('aria-pressed')]).toEqual([2 * TURN_PIXELS, 'false'])
})

test('so it does in a chat that was closed', async () => {
  const { app, session, id, scrollTo, unmount } = await showLongChat()
  scrollTo(100)
  unmount()
  expect(session.dock.placeIn(id).reading).toBeDefined()
  await askFromMain(app, 'main', 'And now?', [])
  expect(session.dock.placeIn(id).reading).toBeUndefined()
})
