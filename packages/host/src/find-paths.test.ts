import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { findPaths } from './find-paths.ts'
import { isMissing } from './if-missing.ts'

async function scratchLogs() {
  const root = await mkdtemp(join(tmpdir(), 'find-paths-'))
  onTestFinished(() => rm(root, { recursive: true }))
  await mkdir(join(root, 'project/session'), { recursive: true })
  await writeFile(join(root, 'notes'), '')
  return root
}

test('a missing folder and a file hold no paths', async () => {
  const root = await scratchLogs()
  expect(await findPaths(root, '*/*')).toEqual([join(root, 'project/session')])
  expect(await findPaths(join(root, 'gone'), '*')).toEqual([])
  expect([isMissing(join(root, 'gone')), isMissing(join(root, 'notes'))]).toEqual([true, false])
})

test('a folder that cannot be read is neither empty nor missing', async () => {
  const root = await scratchLogs()
  await symlink('loop', join(root, 'loop'))
  await expect(findPaths(root, '*/*')).rejects.toThrow('ELOOP')
  expect(isMissing(join(root, 'loop'))).toBe(false)
})
