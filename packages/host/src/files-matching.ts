import { readdir, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'

const MAX_MATCHES = 500

async function expand(path: string): Promise<string[]> {
  if (!/[*?]/.test(path) || dirname(path) === path) return [path]
  const name = basename(path)
  const folders = await expand(dirname(path))
  const stars = name.match(/\*+/g)?.length ?? 0
  // More stars than that are a regular expression's, and slow to match.
  if (stars > 3) return []
  if (!/[*?]/.test(name)) return folders.map((folder) => join(folder, name))
  const source = name
    .replace(/[^\w*?]/g, '\\$&')
    .replace(/\*+/g, '.*')
    .replaceAll('?', '.')
  const hidesDots = process.platform !== 'win32' && !name.startsWith('.')
  const pattern = new RegExp(`^${hidesDots ? '(?!\\.)' : ''}${source}$`)
  const inFolder = async (folder: string) =>
    (await readdir(folder).catch(() => [])).filter((it) => pattern.test(it)).map((it) => join(folder, it))
  return (await Promise.all(folders.map(inFolder))).flat().slice(0, MAX_MATCHES)
}

/** The existing files that a shell takes this word for, with `~`, `*` and `?` filled in. */
export async function filesMatching(cwd: string, word: string): Promise<string[]> {
  const path = resolve(cwd, word.replace(/^~(?=[\\/])/, homedir))
  // Merely looking at another machine's share signs in to it.
  if (path.startsWith('\\\\') && !cwd.startsWith('\\\\')) return []
  const ifFile = async (file: string) => ((await stat(file).catch(() => undefined))?.isFile() ? [file] : [])
  return (await Promise.all((await expand(path)).map(ifFile))).flat()
}
