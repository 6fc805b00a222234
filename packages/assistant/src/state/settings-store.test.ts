import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

test('an MCP server that cannot be listed is on the settings page, without credentials, for as long as it is allowed', async () => {
  const { world, ask, view, saveSettings } = await openScene({ config: { mcpServers: 'desk' } })
  await ask('Why?')
  world.asked[0]?.spec.onMcpListing('desk', 'Refused: Bearer hunter2hunter9hunter7')
  const unlisted = async () => (await view('settings', '')).unlistedServers
  expect(await unlisted()).toEqual([{ name: 'desk', cause: expect.stringMatching(/^Refused: Bearer \*+$/) }])
  await saveSettings({ overrides: { mcpServers: [] } })
  expect(await unlisted()).toEqual([])
})
