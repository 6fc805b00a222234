import { fireEvent, render, screen } from '@testing-library/preact'
import { expect, test } from 'vitest'
import { fakeHost, summary } from '../../testing/fake-host.ts'
import { openTab } from '../../testing/scene.tsx'
import { Root } from '../root.tsx'
import { HeaderButton } from './header-button.tsx'

test('with its only assistant deleted, the header button opens the menu and makes no new one', async () => {
  const deleted = summary({ archived: true })
  fakeHost().set('session:main', { archived: false, assistants: { [deleted.id]: deleted } })
  const { app, session } = openTab()
  render(
    <Root app={app}>
      <HeaderButton session={session} />
    </Root>,
  )
  await expect.poll(() => session.roster.$assistants.get()).toHaveLength(1)
  const opensMenu = fireEvent.click(screen.getByRole('button'))
  expect([opensMenu, session.$listed.get()]).toEqual([true, []])
})
