import { mkdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Claims } from '@side-assistant/assistant'
import { messageOf, Refusal } from '@side-assistant/protocol'

const RENEW_MS = 10_000
/** A process id can be given out again, so a claim also lapses when it is no longer renewed. */
const LAPSE_MS = 3 * RENEW_MS

/** Lock files that name their process, so that a killed host's claims pass on at once rather than after a wait. */
export function createClaims(folder: string): Claims {
  const pathOf = (id: string) => join(folder, `${id}.lock`)
  const held = new Set<string>()
  const renewal = setInterval(() => {
    // A lock that has vanished protects nothing, and the next write reports what is wrong with the disk.
    for (const id of held) utimes(pathOf(id), new Date(), new Date()).catch(() => {})
  }, RENEW_MS).unref()

  async function release(id: string): Promise<void> {
    // A lapsed one too, as a killed host or a full disk leaves it.
    if (held.delete(id) || (await holderOf(pathOf(id))) === null) await rm(pathOf(id), { force: true })
  }

  return {
    async take(id) {
      if (held.has(id)) return false
      const holder = await holderOf(pathOf(id))
      if (holder) throw new Refusal('in-use', `Another DSH (process ${holder}) is using this assistant`)
      try {
        await mkdir(folder, { recursive: true, mode: 0o700 })
        if (holder === null) await rm(pathOf(id), { force: true })
        await writeFile(pathOf(id), String(process.pid), { flag: 'wx' })
      } catch (error) {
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
      clearInterval(renewal)
      await Promise.allSettled([...held].map(release))
    },
  }
}

/** The other process that holds a lock; null if the lock has lapsed, and undefined if there is none. */
async function holderOf(path: string): Promise<number | null | undefined> {
  const lock = await Promise.all([readFile(path, 'utf8'), stat(path)]).catch(() => undefined)
  if (!lock) return undefined
  const pid = Number(lock[0])
  return pid > 0 && pid !== process.pid && Date.now() - lock[1].mtimeMs < LAPSE_MS && isRunning(pid) ? pid : null
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}
