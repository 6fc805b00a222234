import { existsSync } from 'node:fs'
import { cp, mkdir, mkdtempDisposable } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { execa } from 'execa'
import * as v from 'valibot'
import { dropDeadLinks } from './dead-links.ts'

export const workspaceRoot = resolve(import.meta.dirname, '../../..')

/** Without scripts: the plugin's `prepack` is for installs from git, and would build it a second time. */
const PACK = ['pack', '--config.ignore-scripts=true', '--out']

/** An app's manual is the workspace's. */
const MANUAL = ['README.md', 'README.zh.md', 'CHANGELOG.md', 'docs']

const Listing = v.array(v.object({ name: v.string(), path: v.string(), private: v.optional(v.boolean()) }))

export interface PublicPackage {
  name: string
  path: string
}

export async function publicPackages(root = workspaceRoot): Promise<PublicPackage[]> {
  const { stdout } = await execa('pnpm', ['list', '--recursive', '--depth=-1', '--json'], { cwd: root })
  return v.parse(Listing, JSON.parse(stdout)).filter((entry) => !entry.private)
}

/** Writes the tarball of a built package, named without scope or version, and returns its path. */
export async function pack({ name, path }: PublicPackage, outDir: string, root = workspaceRoot): Promise<string> {
  if (!existsSync(join(path, 'dist'))) throw new Error(`${name} is not built. Run: pnpm --filter ${name} build`)
  await mkdir(outDir, { recursive: true })
  const tarball = resolve(outDir, `${name.replace(/^@.*\//, '')}.tgz`)
  // pnpm adds the workspace's LICENSE by itself.
  await execa('pnpm', [...PACK, tarball], { cwd: path })
  await completeDocs(tarball, root, path.startsWith(join(root, 'apps')) ? MANUAL : [])
  return tarball
}

/** Working on the tarball leaves the source tree untouched. */
async function completeDocs(tarball: string, root: string, additions: string[]): Promise<void> {
  await using staging = await mkdtempDisposable(join(tmpdir(), 'side-assistant-pack-'))
  await execa('tar', ['-xzf', tarball], { cwd: staging.path })
  const folder = join(staging.path, 'package')
  for (const name of additions.filter((file) => existsSync(join(root, file)))) {
    await cp(join(root, name), join(folder, name), { recursive: true })
  }
  await dropDeadLinks(folder)
  await execa('pnpm', [...PACK, tarball], { cwd: folder })
}
