import { isAbsolute, join } from 'pathe'

/** Git Bash spells `D:\work` as `/d/work`. */
const withDrive = (path: string, workspace: string) =>
  /^[a-z]:/i.test(workspace) ? path.replace(/^\/([a-z])(?=\/|$)/i, '$1:/') : path

const plain = (...segments: string[]) => join(...segments).replace(/(?<=[^:/])\/$/, '')

/**
 * One name for `path` as seen from `folder`: with forward slashes and no dots, and relative to the workspace when it is
 * inside it. The workspace itself is `.`. It reads no disk, so it does not see through a link.
 */
export function pathFrom(workspace: string | undefined, folder: string | undefined, path: string): string {
  const root = workspace ? plain(workspace) : ''
  const segments = [root, folder ?? '', path].map((segment) => withDrive(segment, root))
  const start = segments.findLastIndex((segment) => isAbsolute(segment) || /^~(?:[\\/]|$)/.test(segment))
  const full = plain(...segments.slice(Math.max(start, 0)))
  const lead = root.endsWith('/') ? root : `${root}/`
  const fold = (text: string) => (/^[a-z]:/i.test(root) ? text.toLowerCase() : text)
  return root && fold(`${full}/`).startsWith(fold(lead)) ? full.slice(lead.length) || '.' : full
}
