import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { createFileFinder, realPath } from './index.ts'

const cwd = await mkdtemp(join(tmpdir(), 'workspace-'))
for (const path of ['README.md', 'src/parser.ts', 'src/词法.ts', 'node_modules/parser/index.js', '.env']) {
  await mkdir(dirname(join(cwd, path)), { recursive: true })
  await writeFile(join(cwd, path), '')
}
afterAll(() => rm(cwd, { recursive: true }))

test.each([
  ['', ['file README.md', 'directory src']],
  ['PARS', ['file src/parser.ts']],
  ['词', ['file src/词法.ts']],
  ['../', []],
])('%j completes to %j', async (query, expected) => {
  expect((await createFileFinder()(cwd, query)).map(({ kind, path }) => `${kind} ${path}`)).toEqual(expected)
})

test('a file is the same under its relative, absolute and linked paths', async () => {
  await symlink(join(cwd, 'src'), join(cwd, '.link'))
  const others = [join(cwd, 'src/parser.ts'), './.link/parser.ts', 'src/new.ts']
  expect(others.map((other) => realPath(cwd, other) === realPath(cwd, 'src/parser.ts'))).toEqual([true, true, false])
})
