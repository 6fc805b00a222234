import { readdir } from 'node:fs/promises'
import { join, matchesGlob } from 'node:path'

const NO_FOLDER = ['ENOENT', 'ENOTDIR']
const ANOTHER_USERS = ['EACCES', 'EPERM']

/** Node's `glob` takes any folder that it fails to list for an empty one, and erasing must know the difference. */
async function find(folder: string, [first, ...rest]: string[], meansEmpty: string[]): Promise<string[]> {
  if (first === undefined) return [folder]
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (!meansEmpty.includes(error.code ?? '')) throw error
    return []
  })
  const paths: string[][] = []
  for (const name of names) if (matchesGlob(name, first)) paths.push(await find(join(folder, name), rest, meansEmpty))
  return paths.flat()
}

/** The full paths that match under a folder. One that is missing has none, and one that cannot be listed throws. */
export const findPaths = (folder: string, pattern: string): Promise<string[]> =>
  find(folder, pattern.split('/'), NO_FOLDER)

/** As `findPaths`, where other users have folders too. */
export const findOwnPaths = (folder: string, pattern: string): Promise<string[]> =>
  find(folder, pattern.split('/'), [...NO_FOLDER, ...ANOTHER_USERS])
