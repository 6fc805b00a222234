import { fireEvent, render, screen } from '@testing-library/preact'
import { expect, test } from 'vitest'
import { createChat } from '../../state/chat.ts'
import { fakeHost, summary } from '../../testing/fake-host.ts'
import { openTab } from '../../testing/scene.tsx'
import { Root } from '../root.tsx'
import { ContinueItem } from './continue-item.tsx'

test('a temporary chat is continued only after a warning that its copy stays', async () => {
  const host = fakeHost()
  host.handlers.continueChat = () => ({ session: 'copy' })
  const { app, session } = openTab()
  const assistant = { ...summary({ temporary: true }), name: 'Known', local: false }
  render(
    <Root app={app}>
      <ContinueItem chat={createChat(app, session, assistant.id)} assistant={assistant} />
    </Root>,
  )
  fireEvent.click(screen.getByText('Continue as a session'))
  await screen.findByText(/stays when this chat is erased/)
  expect(host.requests('continueChat')).toEqual([])
  fireEvent.click(screen.getByText('Keep a copy and continue'))
  await expect.poll(() => app.shell.openSession).toHaveBeenCalledWith('copy')
})
