import { Refusal } from '@side-assistant/protocol'
import { fireEvent, render, screen } from '@testing-library/preact'
import { expect, test } from 'vitest'
import { fakeHost } from '../../testing/fake-host.ts'
import { openTab } from '../../testing/scene.tsx'
import { Overlay } from '../dock/overlay.tsx'
import { Root } from '../root.tsx'

async function openRules() {
  // jsdom has no dialogs.
  Object.assign(HTMLDialogElement.prototype, {
    showModal(this: HTMLDialogElement) {
      this.open = true
    },
    close(this: HTMLDialogElement) {
      this.dispatchEvent(new Event('close'))
    },
  })
  const host = fakeHost()
  host.handlers.alertRules = () => ({ actions: ['push'], paths: ['*.sql'] })
  const { app } = openTab()
  app.news.$editsRules.set(true)
  render(
    <Root app={app}>
      <Overlay />
    </Root>,
  )
  const paths = await screen.findByRole<HTMLTextAreaElement>('textbox', { name: 'Files' }, { timeout: 10_000 })
  function save(value: string) {
    fireEvent.input(paths, { target: { value } })
    fireEvent.click(screen.getByText('Save'))
  }
  return { host, app, paths, save }
}

test('the saved rules are shown, and saved as changed', async () => {
  const { host, app, paths, save } = await openRules()
  fireEvent.click(screen.getByLabelText('Delete'))
  save(`${paths.value}\n\n migrations/** `)
  await expect.poll(() => app.news.$editsRules.get()).toBe(false)
  expect(host.requests('saveAlertRules')).toEqual([{ actions: ['push', 'delete'], paths: ['*.sql', 'migrations/**'] }])
})

test.each([
  ['a\n\nsrc\\db', 'Line 3: put / between folders'],
  ['*.{sql,ts}', 'Line 1: put each pattern on a line of its own'],
  ['../db', 'Line 1: write the path from the workspace'],
  ['a\n'.repeat(51), 'at most 50 patterns'],
])('bad paths %# are not saved, and the error says what to do', async (typed, error) => {
  const { host, save } = await openRules()
  save(typed)
  expect((await screen.findByRole('alert')).textContent).toContain(error)
  expect(host.requests('saveAlertRules')).toEqual([])
})

test('a save that fails keeps the text and says why', async () => {
  const { host, paths, save } = await openRules()
  host.handlers.saveAlertRules = () => Promise.reject(new Refusal('storage', 'read-only disk'))
  save('db/**')
  expect((await screen.findByRole('alert')).textContent).toContain('read-only disk')
  expect([paths.isConnected, paths.value]).toEqual([true, 'db/**'])
})
