import { act, fireEvent, screen } from '@testing-library/preact'
import { expect, test } from 'vitest'
import { showChat } from '../../testing/scene.tsx'

test('under the Run view the headline asks for no evidence, and it asks again when it is back', async () => {
  const { host } = await showChat()
  host.handlers.evidence = () => ({ work: { changedFiles: host.requests('evidence').length } })
  host.handlers.record = host.handlers.changedFiles = () => new Promise(() => {})
  host.set('run:main', { steps: 2, finishedSteps: 2, waits: [], hasTurnEnded: true })
  const headline = await screen.findByText(/1 file/)
  const toggleRun = () => fireEvent.click(screen.getByRole('button', { name: 'Run' }))

  toggleRun()
  await expect.poll(() => host.requests('record')).toHaveLength(1)
  const asked = host.requests('evidence').length
  for (let times = 0; times < 3; times++) await act(async () => void fireEvent.focus(window))
  toggleRun()
  await expect.poll(() => headline.textContent).not.toMatch(/1 file/)
  expect(host.requests('evidence')).toHaveLength(asked + 1)
})
