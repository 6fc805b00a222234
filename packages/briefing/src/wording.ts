import { quote } from './quote.ts'

/** An inclusive range of steps. */
export interface Range {
  from: number
  to: number
}

export const isIn = ({ from, to }: Range, step: number): boolean => step >= from && step <= to

export const stepsOf = ({ from, to }: Range): string => (from === to ? `step ${from}` : `steps ${from}–${to}`)

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

export function durationOf(ms: number): string {
  const minutes = Math.round(ms / 60_000)
  if (minutes < 1) return 'under a minute'
  if (minutes < 60) return `${minutes} min`
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h ${minutes % 60} min` : `${Math.round(minutes / 1440)} days`
}

/** The first items that fit in `maxChars` once quoted, if each takes `gap` more. */
export function fitting<Item>(items: Item[], maxChars: number, textOf: (item: Item) => string, gap = 1): Item[] {
  let left = maxChars
  const end = items.findIndex((item) => {
    left -= quote(textOf(item)).length + gap
    return left < 0
  })
  return end < 0 ? items : items.slice(0, end)
}

/** The same, but never none: a bare count of what is left out tells nothing. */
export const firstOrFitting: typeof fitting = (items, ...rest) =>
  items.slice(0, Math.max(fitting(items, ...rest).length, 1))

/** As many as fit, and a count of the others. */
export function listOf<Item>(
  items: Item[],
  maxChars: number,
  textOf: (item: Item) => string,
  separator = '; ',
): string {
  const shown = firstOrFitting(items, maxChars, textOf, separator.length).map(textOf)
  return [...shown, ...(shown.length < items.length ? [`${items.length - shown.length} more`] : [])].join(separator)
}
