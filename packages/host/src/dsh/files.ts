import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Host } from '@side-assistant/assistant'
import { need } from './need.ts'
import type { Context } from './types.ts'

/** By real path, so that a symbolic link or another letter case does not make one file look like two. */
export const isSameFile: Host['isSameFile'] = (cwd, first, second) => realPath(cwd, first) === realPath(cwd, second)

function realPath(cwd: string, path: string): string {
  try {
    return realpathSync.native(resolve(cwd, path))
  } catch {
    // A file about to be created has no real path yet.
    return resolve(cwd, path)
  }
}

export const findFiles = (ctx: Context, cwd: string, query: string): ReturnType<Host['findFiles']> =>
  need(ctx, 'fileReferences', 'Completing file names').list(
    { session: { header: { cwd } } },
    query,
    AbortSignal.timeout(5000),
  )
