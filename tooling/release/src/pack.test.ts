import { mkdir, mkdtempDisposable, realpath, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { pack, publicPackages } from './index.ts'

const manifest = (name: string, more = {}) => JSON.stringify({ name, version: '1.0.0', files: ['dist'], ...more })

const files = {
  'package.json': manifest('root', { private: true }),
  'pnpm-workspace.yaml': 'packages: [apps/*, packages/*]',
  LICENSE: 'licence',
  'README.md': '[Use](docs/use.md#a), [code](packages/library), [web](https://a.test/b.md)',
  'docs/use.md': '[Back](../README.md)',
  'packages/library/README.md': 'See [figures](../../docs/use.md).',
  'README.zh.md': '手册',
  'apps/app/package.json': manifest('app', { files: ['dist', 'docs'] }),
  'apps/app/dist/index.js': '',
  'packages/library/package.json': manifest('@scope/library'),
  'packages/library/dist/index.js': '',
  'packages/inner/package.json': manifest('@scope/inner', { private: true }),
}

test("packs each public package with the licence, an app with the root's manuals, and no link that leads nowhere", async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'release-'))
  const root = await realpath(folder.path)
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true })
    await writeFile(join(root, path), content)
  }
  const packed: Record<string, string[]> = {}
  for (const entry of await publicPackages(root)) {
    const tarball = await pack(entry, join(root, 'dist'), root)
    const { stdout } = await execa('tar', ['-tzf', tarball], { lines: true })
    packed[tarball] = stdout.map((path) => path.replace('package/', '')).sort()
  }
  expect(packed).toEqual({
    [join(root, 'dist/app.tgz')]: [
      'LICENSE',
      'README.md',
      'README.zh.md',
      'dist/index.js',
      'docs/use.md',
      'package.json',
    ],
    [join(root, 'dist/library.tgz')]: ['LICENSE', 'README.md', 'dist/index.js', 'package.json'],
  })
  const readmeOf = async (name: string) =>
    (await execa('tar', ['-xzOf', join(root, 'dist', name), 'package/README.md'])).stdout
  expect([await readmeOf('app.tgz'), await readmeOf('library.tgz')]).toEqual([
    '[Use](docs/use.md#a), code, [web](https://a.test/b.md)',
    'See figures.',
  ])
}, 30_000)

test('says how to build a package that is not built', async () => {
  await expect(pack({ name: 'app', path: import.meta.dirname }, tmpdir())).rejects.toThrow('pnpm --filter app build')
})
