/** An immutable list in groups. Full groups keep their identity as it grows, so a view can skip them whole. */
export type GroupedList<T> = readonly (readonly T[])[]

const GROUP_SIZE = 32

export function push<T>(list: GroupedList<T>, item: T): GroupedList<T> {
  const group = list.at(-1)
  return group && group.length < GROUP_SIZE ? list.with(-1, [...group, item]) : [...list, [item]]
}
