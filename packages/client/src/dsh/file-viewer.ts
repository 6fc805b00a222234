import type { Shell } from '../shell.ts'
import type { Context } from './context.ts'

/** DSH leaves a colon as it is, and a file has one tab only if its address is spelled the same. */
const addressOf = (session: string, path: string) =>
  `dsh-resource://file/session/${[session, ...path.split('/')].map(encodeURIComponent).join('/').replaceAll('%3A', ':')}`

/** A tab of DSH 0.2's sidebar. 0.1.0-rc.8 has none, and a user can turn it off. */
export function createFileViewer(ctx: Context): Shell['fileViewer'] {
  return {
    isThere(session) {
      try {
        return Boolean(ctx.get('sidebarRightTabs')?.candidates?.(addressOf(session, 'file')).length)
      } catch {
        // The host check reports the service. An answer must still show, with its paths as text.
        return false
      }
    },
    open: (session, path, line) =>
      ctx.get('sidebarRight')?.openResource(addressOf(session, path), line ? { params: { line } } : {}),
  }
}
