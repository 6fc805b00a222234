import { glob } from 'node:fs/promises'
import { join } from 'node:path'

/** The full paths that match under a folder. One that is missing, or another user's, has none. */
export async function findPaths(folder: string, pattern: string): Promise<string[]> {
  const paths: string[] = []
  for await (const path of glob(pattern, { cwd: folder })) paths.push(join(folder, path))
  return paths
}
