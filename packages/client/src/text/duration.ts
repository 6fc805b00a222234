const SECOND = 1000
const MINUTE = 60 * SECOND
const HOUR = 60 * MINUTE

/** "40 sec", "12 min" or "2 hr 5 min", in the reader's language. */
export function durationOf(ms: number, locale: string): string {
  const of = (count: number, unit: string) => count.toLocaleString(locale, { style: 'unit', unit })
  if (ms < MINUTE) return of(Math.max(Math.floor(ms / SECOND), 1), 'second')
  const minutes = of(Math.floor((ms % HOUR) / MINUTE), 'minute')
  return ms < HOUR ? minutes : `${of(Math.floor(ms / HOUR), 'hour')} ${minutes}`
}
