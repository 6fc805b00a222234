import type { Context } from './context.ts'

/** Unlike a timeline, a snapshot cannot be made again, so a long session must not crowd it out. */
const DISK_SHARE = 0.375
/** For what does not grow with a session: the code's tables, and a search while it runs. */
const SPARE_SHARE = 0.0625

/** Divides the setting `memoryMb` among all that keeps memory, now and whenever it changes. */
export function followBudget({
  host,
  settings,
  timelines,
}: Pick<Context, 'host' | 'settings' | 'timelines'>): () => void {
  function divide(): void {
    const bytes = settings.current.memoryMb * 1e6
    host.disk.keepWithin?.(bytes * DISK_SHARE)
    timelines.keepWithin(bytes * (1 - DISK_SHARE - SPARE_SHARE))
  }
  divide()
  return settings.changed.listen(divide)
}
