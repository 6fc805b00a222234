import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { generateProse } from './generate.ts'

const IDENTITY = { GIT_AUTHOR_NAME: 'bench', GIT_COMMITTER_NAME: 'bench', EMAIL: 'bench@example.com' }
const SIZE = { folders: 50, filesInEach: 20, chars: 2000 }

/** Makes a workspace an old git repository of 1,000 files, of which 50 have just been committed and 50 changed. */
export function makeRepository(workspace: string): void {
  const git = (args: string, env = {}) =>
    execFileSync('git', ['-C', workspace, ...args.split(' ')], { env: { ...process.env, ...IDENTITY, ...env } })
  const folders = Array.from({ length: SIZE.folders }, (_, folder) => join(workspace, `part-${folder}`))
  for (const folder of folders) {
    mkdirSync(folder)
    for (let file = 0; file < SIZE.filesInEach; file++)
      writeFileSync(join(folder, `${file}.md`), generateProse(SIZE.chars, file))
  }
  const change = (file: string) => {
    for (const folder of folders) writeFileSync(join(folder, file), 'Changed.\n')
  }
  git('init --quiet')
  git('add --all')
  git('commit --quiet --message Start', { GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z' })
  change('0.md')
  git('commit --quiet --all --message Change')
  change('1.md')
}
