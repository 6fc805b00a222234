import { statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'

/** For `catch`. Only a file that is not there is missing: one that cannot be read may hold anything. */
export const ifMissing =
  <Fallback>(fallback: Fallback) =>
  (error: NodeJS.ErrnoException): Fallback => {
    if (error.code !== 'ENOENT') throw error
    return fallback
  }

export const textOf = (path: string): Promise<string> => readFile(path, 'utf8').catch(ifMissing(''))

/** Unlike `existsSync`, this does not take a failing disk for an empty one. */
export function isMissing(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) === undefined
  } catch {
    return false
  }
}
