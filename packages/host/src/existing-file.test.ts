import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { existingFile } from './index.ts'

test('only a file that is in the workspace is found, and it is named from there', async () => {
  const root = await mkdtemp(join(tmpdir(), 'existing-'))
  onTestFinished(() => rm(root, { recursive: true }))
  const workspace = join(root, 'work')
  const cwd = join(workspace, 'src')
  await mkdir(cwd, { recursive: true })
  await writeFile(join(cwd, 'a.ts'), '')
  await writeFile(join(root, 'outside.ts'), '')
  await symlink(join(root, 'outside.ts'), join(cwd, 'link.ts'))
  await symlink(join(cwd, 'a.ts'), join(root, 'way-in.ts'))
  for (const path of ['a.ts', './a.ts', join(cwd, 'a.ts')])
    expect(await existingFile(workspace, cwd, path)).toBe('src/a.ts')
  for (const path of ['b.ts', '.', '../../outside.ts', 'link.ts', '../../way-in.ts', 'a\0.ts'])
    expect(await existingFile(workspace, cwd, path)).toBeUndefined()
})
