import { existsSync } from 'node:fs'
import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { beforeAll, expect, test } from 'vitest'
import { pack, publicPackages } from './index.ts'

const libraries = (await publicPackages()).filter(({ name }) => name.startsWith('@'))
const blockOf = (readme: string, language: string) => readme.split(`\`\`\`${language}\n`)[1]?.split('```')[0] ?? ''
/** Node's printing breaks lines where it likes. */
const squeezed = (text: string) => text.replace(/\s+/g, '')

beforeAll(async () => {
  for (const { path } of libraries)
    if (!existsSync(join(path, 'dist'))) await execa('pnpm', ['run', 'build'], { cwd: path })
}, 300_000)

test.each(libraries)(
  '$name installs outside the checkout as its README says, and its example prints what it shows',
  async ({ path }) => {
    await using folder = await mkdtempDisposable(join(tmpdir(), 'library-'))
    const readme = await readFile(join(path, 'README.md'), 'utf8')
    const named = libraries.filter(({ name }) => blockOf(readme, 'sh').includes(`/${name.split('/')[1]}.tgz`))
    const tarballs = await Promise.all(named.map((library) => pack(library, folder.path)))
    const example = blockOf(readme, 'js')
    await writeFile(join(folder.path, 'package.json'), '{}')
    await writeFile(join(folder.path, 'example.mjs'), example)
    await execa('pnpm', ['add', '--prefer-offline', ...tarballs], { cwd: folder.path })
    const { stdout } = await execa(process.execPath, ['example.mjs'], {
      cwd: folder.path,
      env: { NO_COLOR: '1', FORCE_COLOR: undefined },
    })
    const shown = [...example.matchAll(/(?:^|\) )\/\/ (.*)/gm)].flatMap(([, line = '']) => line.split('…'))
    expect(shown).not.toEqual([])
    for (const piece of shown) expect(squeezed(stdout)).toContain(squeezed(piece))
  },
  120_000,
)
