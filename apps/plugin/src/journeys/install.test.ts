import { appendFile, readFile, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Dsh, sideChat, startDsh, startModel } from '@side-assistant/harness'
import { writeReleaseBranch } from '@side-assistant/release'
import { execa } from 'execa'
import { expect, inject, test } from 'vitest'
import { pristineDsh, scratchFolder } from './new-user.ts'

const NEWER = '// The next build'

const installedFile = ({ home }: Dsh, name: string) =>
  join(home, 'profiles/web/node_modules/dsh-side-assistant/dist', name)
const installedCode = (dsh: Dsh) => readFile(installedFile(dsh, 'index.js'), 'utf8')

async function newerTarball(): Promise<string> {
  const cwd = await scratchFolder()
  await execa('tar', ['-xzf', inject('plugin')], { cwd })
  await appendFile(join(cwd, 'package/dist/index.js'), NEWER)
  await execa('tar', ['-czf', 'dsh-side-assistant.tgz', 'package'], { cwd })
  return join(cwd, 'dsh-side-assistant.tgz')
}

test('the release branch leaves the working tree alone, installs with no approval, and updates', async () => {
  const repository = await scratchFolder()
  const git = async (...args: string[]) => (await execa('git', args, { cwd: repository })).stdout
  await git('init', '--initial-branch=main')
  await git('config', 'user.name', 'test')
  await git('config', 'user.email', 'test@example.invalid')
  await writeFile(join(repository, '.gitignore'), 'dist')
  await git('add', '.')
  await git('commit', '-m', 'Start')
  await writeFile(join(repository, 'unfinished.txt'), 'work')
  await git('add', '.')
  const status = await git('status', '--porcelain=v2', '--branch', '--ignored')

  const first = await writeReleaseBranch(inject('plugin'), repository)
  expect(await writeReleaseBranch(inject('plugin'), repository)).toBe(first)
  expect(await git('status', '--porcelain=v2', '--branch', '--ignored')).toBe(status)

  const { dsh, expectAnswer, expectListingFiles } = await pristineDsh()
  await dsh.plugin('add', `git+${pathToFileURL(repository)}#release`)
  expectListingFiles()
  await expectAnswer()

  await writeReleaseBranch(await newerTarball(), repository)
  expect(await git('rev-parse', 'release^')).toBe(first)
  await dsh.plugin('update', 'dsh-side-assistant')
  expect(await installedCode(dsh)).toContain(NEWER)
})

test('a newer tarball at the same path replaces the code and keeps the chats', async () => {
  const tarball = join(await scratchFolder(), 'dsh-side-assistant.tgz')
  await writeFile(tarball, await readFile(inject('plugin')))
  await using model = await startModel()
  await using dsh = await startDsh({ model })
  await dsh.plugin('add', tarball)
  await dsh.restart()
  const main = await dsh.createSession()
  await main.run('Say hello.')
  const chat = sideChat(dsh, main)
  await chat.ask('Before the upgrade?')

  await writeFile(tarball, await readFile(await newerTarball()))
  await dsh.plugin('add', tarball)
  await dsh.restart()
  expect(await installedCode(dsh)).toContain(NEWER)
  expect((await chat.ask('And after?')).state).toBe('done')
  expect(model.requests('side').at(-1)?.text).toContain('Before the upgrade?')
})

test("an install in one test's home leaves the plugin's files in another untouched", async () => {
  await using model = await startModel()
  await using one = await startDsh({ model, plugins: [inject('plugin')] })
  const changedAt = async () => (await stat(installedFile(one, 'client.cjs'))).ctimeMs
  const before = await changedAt()
  await using _other = await startDsh({ model, plugins: [inject('plugin')] })
  expect(await changedAt()).toBe(before)
})
