import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Claims } from '@side-assistant/assistant'
import { messageOf, Refusal } from '@side-assistant/protocol'
import { holderByNote, writeNote } from './holder-note.ts'
import { type KernelLock, lockInKernel } from './kernel-lock.ts'

/**
 * A claim never lapses while its host lives, and passes on as soon as that has ended. Nothing here is awaited, so
 * that claims of one process cannot interleave.
 */
export function createClaims(folder: string): Claims {
  const noteOf = (id: string) => join(folder, `${id}.lock`)
  const lockOf = (id: string) => join(folder, `${id}.hold`)
  /** Kept even if the note cannot be written, since erasing goes on when the disk is full. */
  const locks = new Map<string, KernelLock>()
  const held = new Set<string>()

  function shutOthersOut(id: string): void {
    const lock = locks.get(id) ?? lockInKernel(lockOf(id))
    if (lock === 'taken') throw new Refusal('in-use', 'Another DSH is using this assistant')
    if (lock) locks.set(id, lock)
    try {
      const pid = holderByNote(noteOf(id), lock !== undefined)
      if (!pid) return
      const remedy = `If that process is no DSH, delete ${noteOf(id)}`
      throw new Refusal('in-use', `Another DSH (process ${pid}) is using this assistant. ${remedy}`)
    } catch (error) {
      unlock(id)
      if (error instanceof Refusal) throw error
      throw new Refusal('unavailable', `Could not read who is using this assistant: ${messageOf(error)}`)
    }
  }

  function unlock(id: string): void {
    const lock = locks.get(id)
    locks.delete(id)
    lock?.release()
  }

  /** Also clears what a killed host or a full disk has left. */
  async function release(id: string): Promise<void> {
    try {
      if (!held.delete(id) && (existsSync(noteOf(id)) || existsSync(lockOf(id)))) shutOthersOut(id)
      rmSync(noteOf(id), { force: true })
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'in-use')) throw error
    } finally {
      unlock(id)
    }
  }

  return {
    async take(id) {
      if (held.has(id)) return false
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 })
        shutOthersOut(id)
        writeNote(noteOf(id), locks.has(id))
      } catch (error) {
        if (error instanceof Refusal) throw error
        const { code, syscall } = error as NodeJS.ErrnoException
        if (code === 'EEXIST' && syscall === 'open') throw new Refusal('in-use', 'Another DSH is using this assistant')
        throw new Refusal('storage', `Could not save: ${messageOf(error)}`)
      }
      held.add(id)
      return true
    },
    holds: (id) => held.has(id),
    release,
    async close() {
      await Promise.allSettled([...new Set([...held, ...locks.keys()])].map(release))
    },
  }
}
