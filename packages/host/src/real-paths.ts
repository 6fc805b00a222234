import { realpath } from 'node:fs/promises'
import nodePath from 'node:path'

export interface Platform {
  path: typeof nodePath
  realpath(path: string): Promise<string>
}

const THIS_PLATFORM: Platform = { path: nodePath, realpath }

export function isWithin(folder: string, file: string, { path } = THIS_PLATFORM): boolean {
  const way = path.relative(folder, file)
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way)
}

/** With every link followed. Of a file that does not exist, as far as its folders do. */
export async function followLinks(file: string, platform = THIS_PLATFORM): Promise<string> {
  const { dirname, basename, join } = platform.path
  try {
    return await platform.realpath(file)
  } catch {
    return dirname(file) === file ? file : join(await followLinks(dirname(file), platform), basename(file))
  }
}

/** The files that a tool may open for this path: tools differ on whether `link/..` follows the link first. */
export async function realPathsOf(cwd: string, named: string, platform = THIS_PLATFORM): Promise<string[]> {
  const { path } = platform
  const resolved = path.resolve(cwd, named)
  if (path.sep === '\\') {
    // Merely looking at another machine's share signs in to it.
    const isOtherShare = resolved.startsWith('\\\\') && !isWithin(path.parse(cwd).root, resolved, platform)
    return [isOtherShare ? resolved : await followLinks(resolved, platform)]
  }
  const spellings = new Set([path.isAbsolute(named) ? named : `${cwd}/${named}`, resolved])
  return [...new Set(await Promise.all([...spellings].map((it) => followLinks(it, platform))))]
}
