import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { inject, test } from 'vitest'
import { pristineDsh, scratchFolder } from './new-user.ts'

// It uses the command line, the printed URL and the page, so that `DSH_BIN` can name any release.
test('the tarball installs with no approval, and a new user gets an answer', async () => {
  const tarball = join(await scratchFolder(), 'dsh-side-assistant.tgz')
  await copyFile(inject('plugin'), tarball)
  const { dsh, expectAnswer } = await pristineDsh()
  await dsh.plugin('add', tarball)
  await expectAnswer()
})
