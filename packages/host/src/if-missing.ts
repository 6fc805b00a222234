import { readFile } from 'node:fs/promises'

/** For `catch`. Only a file that is not there is missing: one that cannot be read may hold anything. */
export const ifMissing =
  <Fallback>(fallback: Fallback) =>
  (error: NodeJS.ErrnoException): Fallback => {
    if (error.code !== 'ENOENT') throw error
    return fallback
  }

export const textOf = (path: string): Promise<string> => readFile(path, 'utf8').catch(ifMissing(''))
