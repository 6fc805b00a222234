import { expect, test } from 'vitest'
import { exchange } from '../testing/fake-host.ts'
import { showChat } from '../testing/scene.tsx'
import { en } from '../text/en.ts'
import { createChat } from './chat.ts'
import { transcriptOf } from './transcript.ts'

test('a copied chat tells of a failure as the panel does', async () => {
  const failure = { code: 'NO_ADAPTER', message: 'no adapter registered' }
  const { app, session, id } = await showChat({ exchanges: [exchange(0, { state: 'failed', failure })] })
  const chat = createChat(app, session, id)
  await expect.poll(() => transcriptOf(chat, 'Chat', en)).toContain(en.failures.NO_ADAPTER)
})
