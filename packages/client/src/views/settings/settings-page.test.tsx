import { DEFAULT_SETTINGS, type SettingsPatch } from '@side-assistant/protocol'
import { fireEvent, render, screen } from '@testing-library/preact'
import { expect, test, vi } from 'vitest'
import { fakeHost } from '../../testing/fake-host.ts'
import { openTab } from '../../testing/scene.tsx'
import { Root } from '../root.tsx'
import { SettingsPage } from './settings-page.tsx'

async function showSettings() {
  vi.stubGlobal('PLUGIN_VERSION', '1')
  const host = fakeHost()
  const push = (overrides: SettingsPatch) =>
    host.set('settings:', { base: DEFAULT_SETTINGS, overrides, ignored: [], problems: [], defaultPersona: '' })
  push({})
  render(
    <Root app={openTab().app}>
      <SettingsPage title="name" />
    </Root>,
  )
  const field = (label: string) => screen.getByLabelText<HTMLInputElement>(label)
  await screen.findByRole('form')
  const type = (label: string, value: string) => fireEvent.input(field(label), { target: { value } })
  return { host, push, field, type, submit: () => fireEvent.submit(screen.getByRole('form')) }
}

test('what another browser saves fills the untouched fields, and leaves what was typed', async () => {
  const { host, push, field, type, submit } = await showSettings()
  type('Rules', 'Mine')
  push({ label: 'Theirs', persona: 'Theirs' })
  await expect.poll(() => field('Name').value).toBe('Theirs')
  submit()
  await expect.poll(() => host.requests('saveSettings')).toEqual([{ overrides: { label: 'Theirs', persona: 'Mine' } }])
})

test('saving keeps the focus and what is typed meanwhile, and the saved field follows others again', async () => {
  const { push, field, type, submit } = await showSettings()
  field('Name').focus()
  type('Name', 'Mine')
  submit()
  type('Rules', 'Later')
  await screen.findByText('Saved')
  expect(field('Name').value).toBe('Mine')
  push({ label: 'Theirs' })
  await expect.poll(() => field('Name').value).toBe('Theirs')
  expect([document.activeElement === field('Name'), field('Rules').value]).toEqual([true, 'Later'])
})

test('an MCP server that could not be listed is named, with the cause', async () => {
  const { host } = await showSettings()
  const unlistedServers = [{ name: 'desk', cause: 'Connection closed' }]
  const view = { base: DEFAULT_SETTINGS, overrides: {}, ignored: [], problems: [], defaultPersona: '' }
  host.set('settings:', { ...view, unlistedServers })
  await screen.findByText(/MCP server desk could not be listed.*\(Connection closed\)/)
})
