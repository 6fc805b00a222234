import { isAbsolute, join } from 'pathe'
import { clipMiddle } from './text.ts'

/** As long as macOS allows. */
const PATH_CHARS = 1024

/** Git Bash spells `D:\work` as `/d/work`. */
const withDrive = (path: string, workspace: string) =>
  /^[a-z]:/i.test(workspace) ? path.replace(/^\/([a-z])(?=\/|$)/i, '$1:/') : path

const plain = (...segments: string[]) => join(...segments).replace(/(?<=[^:/])\/$/, '')

/**
 * One name for `path` as seen from `folder`: with forward slashes and no dots, and relative to the workspace when it is
 * inside it. The workspace itself is `.`. It reads no disk, so it does not see through a link. A path of more than 1,024
 * characters is not resolved, and loses its middle.
 */
export function pathFrom(workspace: string | undefined, folder: string | undefined, path: string): string {
  if (path.length > PATH_CHARS) return clipMiddle(path, PATH_CHARS)
  const root = workspace ? plain(workspace) : ''
  const segments = [root, clipMiddle(folder ?? '', PATH_CHARS), path].map((segment) => withDrive(segment, root))
  const start = segments.findLastIndex((segment) => isAbsolute(segment) || /^~(?:[\\/]|$)/.test(segment))
  const full = plain(...segments.slice(Math.max(start, 0)))
  const lead = root.endsWith('/') ? root : `${root}/`
  const fold = (text: string) => (/^[a-z]:/i.test(root) ? text.toLowerCase() : text)
  return root && fold(`${full}/`).startsWith(fold(lead)) ? full.slice(lead.length) || '.' : full
}
