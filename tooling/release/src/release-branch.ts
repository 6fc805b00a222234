import { mkdtempDisposable, readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { execa } from 'execa'
import * as v from 'valibot'

const BRANCH = 'release'
const Manifest = v.object({ name: v.string(), version: v.string() })

/**
 * Makes a tarball's files the next commit of the `release` branch, unless they are there already, and gives its id.
 * It works in an index and a folder of its own, so the repository's are left as they are.
 */
export async function writeReleaseBranch(tarball: string, repository: string): Promise<string> {
  await using staging = await mkdtempDisposable(join(tmpdir(), 'side-assistant-release-'))
  await execa('tar', ['-xzf', resolve(tarball)], { cwd: staging.path })
  const files = join(staging.path, 'package')
  const { name, version } = v.parse(Manifest, JSON.parse(await readFile(join(files, 'package.json'), 'utf8')))
  const env = { GIT_INDEX_FILE: join(staging.path, 'index') }
  const git = async (...args: string[]) => (await execa('git', args, { cwd: repository, env })).stdout

  await git('--work-tree', files, 'add', '--all', '--force')
  const tree = await git('write-tree')
  // A fresh clone has only the remote's branch, and a commit that did not follow it could not be pushed.
  const tips = await git('for-each-ref', '--format=%(objectname)', `refs/heads/${BRANCH}`, `refs/remotes/*/${BRANCH}`)
  const parent = tips.split('\n')[0]
  const message = `Release ${name} ${version}\n\nBuilt from ${await git('describe', '--always', '--abbrev=40')}.`
  const commit =
    parent && (await git('rev-parse', `${parent}^{tree}`)) === tree
      ? parent
      : await git('commit-tree', tree, '-m', message, ...(parent ? ['-p', parent] : []))
  // Unlike `update-ref`, this refuses a branch that is checked out.
  await git('branch', '--force', BRANCH, commit)
  return commit
}
