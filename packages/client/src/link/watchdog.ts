/** A page that was busy, frozen or asleep runs its late timers before it reads what has come meanwhile. */
const GRACE_MS = 1000

export interface Watchdog {
  /** Starts the wait anew. */
  expectWithin(ms: number): void
  stop(): void
}

/** Calls `onSilence` when a wait has run out. In a throttled tab that is late, and never early. */
export function createWatchdog(onSilence: () => void): Watchdog {
  let timer: ReturnType<typeof setTimeout> | undefined
  return {
    expectWithin(ms) {
      clearTimeout(timer)
      timer = setTimeout(() => {
        timer = setTimeout(onSilence, GRACE_MS)
      }, ms)
    },
    stop: () => clearTimeout(timer),
  }
}
