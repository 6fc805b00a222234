import { closeSync, openSync, rmSync, statSync } from 'node:fs'
import type { DatabaseSync } from 'node:sqlite'

const SQLITE_BUSY = 5

export interface KernelLock {
  /** Also removes the file. */
  release(): void
}

/**
 * Locks an empty file until it is released or the process ends, however long that is suspended and whatever the clock
 * says. Node has no call for this but its SQLite, which uses `fcntl` or `LockFileEx`. Undefined if no lock can be had,
 * as on a disk that is full or has none.
 */
export function lockInKernel(path: string): KernelLock | 'taken' | undefined {
  let database: DatabaseSync | undefined
  try {
    const { DatabaseSync: Database } = process.getBuiltinModule('node:sqlite')
    // Never opened if it exists: closing any descriptor of a file drops the lock that this process has on it.
    if (!identityOf(path)) closeSync(openSync(path, 'wx', 0o600))
    const identity = identityOf(path)
    const opened = new Database(path)
    database = opened
    // SQLite would set aside a cache for each lock, which doubles its memory.
    opened.exec('PRAGMA cache_size = 0; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    // Its last holder may have removed it meanwhile, and a lock on a removed file keeps nobody out.
    if (identity && identityOf(path) === identity) return { release: () => release(opened, path) }
    opened.close()
    return 'taken'
  } catch (error) {
    if (database?.isOpen) database.close()
    const { code, errcode } = error as { code?: string; errcode?: number }
    return code === 'EEXIST' || errcode === SQLITE_BUSY ? 'taken' : undefined
  }
}

function identityOf(path: string): string | undefined {
  const file = statSync(path, { bigint: true, throwIfNoEntry: false })
  return file && `${file.ino} ${file.ctimeNs}`
}

/** Windows removes no file that is open. Elsewhere it has to go while it is still locked. */
function release(database: DatabaseSync, path: string): void {
  const removesOpenFiles = process.platform !== 'win32'
  if (!removesOpenFiles) database.close()
  try {
    rmSync(path, { force: true })
  } finally {
    if (removesOpenFiles) database.close()
  }
}
