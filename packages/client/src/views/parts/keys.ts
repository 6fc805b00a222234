/** Safari ends the composition before the key that confirms it, but gives that key the code 229. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229

/** An Esc that is meant for the panel must not count as one of DSH's keys. */
export function containEscape(event: KeyboardEvent): void {
  if (event.key === 'Escape') event.stopPropagation()
}

/** Where an arrow key, Home or End leads among `items`, going round at the ends. */
export function itemForKey<Item>(event: KeyboardEvent, items: Item[], index: number, [back, forth]: [string, string]) {
  const moves = { [back]: Math.max(index, 0) - 1, [forth]: (index + 1) % items.length, Home: 0, End: -1 }
  const target = moves[event.key]
  if (target === undefined) return undefined
  event.preventDefault()
  return items.at(target)
}
