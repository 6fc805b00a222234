import { expect, test, vi } from 'vitest'
import { showChat } from '../testing/scene.tsx'
import { askFromMain } from './ask-from-main.ts'

const notes = () => [new File(['Some words'], 'notes.txt')]

test('with DSH down, it says so and takes nothing', async () => {
  const { app, host, session, id } = await showChat()
  host.up = false
  await expect(askFromMain(app, 'main', 'Why?', notes())).rejects.toThrow('Check that it is running')
  expect(session.attached.get(id)).toBeUndefined()
})

test('if the code that reads files cannot be loaded, it says what to do', async () => {
  const { app } = await showChat()
  vi.doMock('./read-file.ts', () => Promise.reject(new Error('offline')))
  await expect(askFromMain(app, 'main', 'Why?', notes())).rejects.toThrow('reload the page')
})
