import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { constants, zstdDecompressSync } from 'node:zlib'

/** A killed DSH can leave a torn last frame, which then gives what it has. */
const tolerant = { finishFlush: constants.ZSTD_e_flush }

const installedCode = ['profiles', 'tarballs']

/** The text of every file under a home, by relative path, except installed code. */
export function storedFiles(home: string, folder = ''): Record<string, string> {
  const files: Record<string, string> = {}
  for (const entry of readdirSync(join(home, folder), { withFileTypes: true })) {
    const path = folder + entry.name
    if (installedCode.includes(path)) continue
    try {
      if (entry.isDirectory()) Object.assign(files, storedFiles(home, `${path}/`))
      else files[path] = readText(join(home, path))
    } catch (error) {
      // A running DSH renames its temporary files away.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
    }
  }
  return files
}

function readText(path: string): string {
  const bytes = readFileSync(path)
  return (path.endsWith('.zstd') ? zstdDecompressSync(bytes, tolerant) : bytes).toString()
}
