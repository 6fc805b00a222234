/** An immutable list in groups. Full groups keep their identity as it grows, so a view can skip them whole. */
export type Pile<T> = readonly (readonly T[])[]

const GROUP_SIZE = 32

export function push<T>(pile: Pile<T>, item: T): Pile<T> {
  const group = pile.at(-1)
  return group && group.length < GROUP_SIZE ? pile.with(-1, [...group, item]) : [...pile, [item]]
}
