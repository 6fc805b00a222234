import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { generateProse } from './generate.ts'

const SIZE = { folders: 50, filesInEach: 20, chars: 2000 }

/** Makes a workspace a git repository of 1,000 files, with one changed in each of its 50 folders. */
export function makeRepository(workspace: string): void {
  const git = (...args: string[]) => execFileSync('git', ['-C', workspace, ...args])
  const folders = Array.from({ length: SIZE.folders }, (_, folder) => join(workspace, `part-${folder}`))
  for (const folder of folders) {
    mkdirSync(folder)
    for (let file = 0; file < SIZE.filesInEach; file++)
      writeFileSync(join(folder, `${file}.md`), generateProse(SIZE.chars, file))
  }
  git('init', '--quiet')
  git('add', '--all')
  git('-c', 'user.name=bench', '-c', 'user.email=bench@example.com', 'commit', '--quiet', '--message', 'Start')
  for (const folder of folders) writeFileSync(join(folder, '0.md'), 'Changed.\n')
}
