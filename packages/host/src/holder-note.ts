import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { uptime } from 'node:os'

/** Earlier versions read the process id with `Number`, which passes over this. */
const HAS_KERNEL_LOCK = '\n'
const TEN_YEARS_MS = 10 * 365 * 24 * 60 * 60_000

/** Names the process that holds an assistant, for hosts that have no kernel lock: earlier versions know only this. */
export function writeNote(path: string, hasKernelLock: boolean): void {
  rmSync(path, { force: true })
  writeFileSync(path, `${process.pid}${hasKernelLock ? HAS_KERNEL_LOCK : ''}`, { flag: 'wx' })
  // Earlier versions take over a note that is 30 seconds old, even from a host that is only suspended.
  const never = new Date(Date.now() + TEN_YEARS_MS)
  utimesSync(path, never, never)
}

/** The other running process that a note names. Throws if the note cannot be read. */
export function holderByNote(path: string, hasKernelLock: boolean): number | undefined {
  try {
    const text = readFileSync(path, 'utf8')
    // The lock that its writer had is ours now, so that host has ended, whoever has its process id.
    if (hasKernelLock && text.endsWith(HAS_KERNEL_LOCK)) return undefined
    const pid = Number(text)
    const isOfThisBoot = statSync(path).ctimeMs > Date.now() - uptime() * 1000
    return pid > 0 && pid !== process.pid && isOfThisBoot && isRunning(pid) ? pid : undefined
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined
    throw error
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}
