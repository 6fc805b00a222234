import { existsSync } from 'node:fs'
import { glob, readFile, writeFile } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'

const RELATIVE_LINK = /!?\[([^\]]*)\]\((?![a-z]+:|#)([^)#\s]+)[^)\s]*\)/g

/** In each Markdown file under `root`, a link to a file that is not under it becomes its words. */
export async function dropDeadLinks(root: string): Promise<void> {
  for await (const name of glob('**/*.md', { cwd: root })) {
    const file = join(root, name)
    const keepIfThere = (link: string, words: string, path: string) => {
      const target = join(dirname(file), path)
      return existsSync(target) && !relative(root, target).startsWith('..') ? link : words
    }
    await writeFile(file, (await readFile(file, 'utf8')).replace(RELATIVE_LINK, keepIfThere))
  }
}
