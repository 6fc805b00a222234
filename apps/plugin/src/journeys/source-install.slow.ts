import { pathToFileURL } from 'node:url'
import { workspaceRoot } from '@side-assistant/release'
import { execa } from 'execa'
import { test } from 'vitest'
import { pristineDsh, scratchFolder } from './new-user.ts'

// It installs the whole toolchain from the registry and builds the last commit, whatever the working tree holds.
test('the source installs from git in one command, and a new user gets an answer', { timeout: 600_000 }, async () => {
  const clone = await scratchFolder()
  await execa('git', ['clone', workspaceRoot, clone])
  await execa('git', ['checkout', '-B', 'main'], { cwd: clone })
  const repository = `git+${pathToFileURL(clone)}`
  const { dsh, expectAnswer, expectListingFiles } = await pristineDsh()
  await dsh.plugin('add', `--allow-build=dsh-side-assistant@${repository}`, `${repository}#main&path:apps/plugin`)
  expectListingFiles()
  await expectAnswer()
})
