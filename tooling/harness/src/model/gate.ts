/** A point in a reply where the stream stays open until `release` is called. */
export interface Gate {
  /** Settles once everything before the gate has been written to the socket. */
  reached: Promise<void>
  release(): void
  /** Called by the model on arriving at the gate. */
  pass(): Promise<void>
}

export function gate(): Gate {
  const reached = Promise.withResolvers<void>()
  const released = Promise.withResolvers<void>()
  return {
    reached: reached.promise,
    release: () => released.resolve(),
    pass() {
      reached.resolve()
      return released.promise
    },
  }
}
