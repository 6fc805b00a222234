export const onAbort = (signal: AbortSignal, undo: () => void): void =>
  signal.addEventListener('abort', () => undo(), { once: true })
