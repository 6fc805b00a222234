import { mkdtempDisposable } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CURRENT, RC8, releasesUnderTest, startModel } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { startDemo } from './index.ts'

test('a kept session goes on after another release has run', { timeout: 180_000 }, async ({ skip }) => {
  skip((await releasesUnderTest()).length < 2, 'it takes both releases of DSH')
  await using provider = await startModel()
  await using folder = await mkdtempDisposable(join(tmpdir(), 'demo-'))
  const options = { folder: folder.path, plugins: [], provider }

  await using first = await startDemo({ ...options, release: RC8 })
  await first.session.run('Remember the puffins.')
  await first.dsh.stop()

  await using other = await startDemo({ ...options, release: CURRENT })
  await other.session.run('Count the gannets.')
  await other.dsh.stop()

  await using again = await startDemo({ ...options, release: RC8 })
  const request = provider.next(first.session.id)
  const content = [{ type: 'text', text: 'Go on.' }]
  await again.dsh.rpc('session.prompt', { sessionId: first.session.id, mode: 'queue', content })
  expect((await request).text).toContain('Remember the puffins.')
  expect(Object.keys(again.dsh.storedFiles()).join()).not.toContain(other.session.id)
})
