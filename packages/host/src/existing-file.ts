import { stat } from 'node:fs/promises'
import { relative, resolve, sep } from 'node:path'
import type { Host } from '@side-assistant/assistant'
import { followLinks, isWithin } from './real-paths.ts'

export const existingFile: Host['existingFile'] = async (workspace, cwd, path) => {
  const file = resolve(cwd, path)
  // Before the disk is asked: a model wrote the path, and on Windows a look at another machine's share signs in to it.
  if (!isWithin(workspace, file)) return undefined
  if (!(await stat(file).catch(() => undefined))?.isFile()) return undefined
  const staysInside = isWithin(await followLinks(workspace), await followLinks(file))
  return staysInside ? relative(workspace, file).replaceAll(sep, '/') : undefined
}
