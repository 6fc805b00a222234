import { fireEvent, screen } from '@testing-library/preact'
import { expect, test, vi } from 'vitest'
import { fakeHost } from '../testing/fake-host.ts'
import { openTab, showChat } from '../testing/scene.tsx'
import { en } from '../text/en.ts'
import { $hasUnsavedWords } from './unsaved.ts'

const fillStorage = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
const isTold = () => screen.queryByText(en.unsavedDraft) !== null

test('a draft that cannot be stored is told of, until it has been stored without another keystroke', async () => {
  const { composer, id } = await showChat()
  const full = fillStorage()
  fireEvent.input(composer, { target: { value: 'Half a thought' } })
  await expect.poll(isTold).toBe(true)
  full.mockRestore()
  await expect.poll(isTold).toBe(false)
  expect(openTab().session.drafts.get(id)).toBe('Half a thought')
})

test('an unsent question is told of until the host has it, and a preference is not', async () => {
  const { app, host, id, session } = await showChat()
  fillStorage()
  app.preferences.set('notify', true)
  expect($hasUnsavedWords.get()).toBe(false)
  const accepted = Promise.withResolvers<void>()
  host.handlers.ask = () => accepted.promise
  session.ask(id, 'Why?')
  await expect.poll(isTold).toBe(true)
  accepted.resolve()
  await expect.poll(isTold).toBe(false)
})

test('a stored draft of a new chat that could not be stored is told of', () => {
  fakeHost()
  const { session } = openTab()
  const full = fillStorage()
  const id = session.create()
  full.mockRestore()
  expect($hasUnsavedWords.get()).toBe(false)
  session.drafts.set(id, 'Hi')
  expect($hasUnsavedWords.get()).toBe(true)
})
