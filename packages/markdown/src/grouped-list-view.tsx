import { Component, type ComponentChildren } from 'preact'
import type { GroupedList } from './grouped-list.ts'

interface KeptProps {
  value: unknown
  variant: unknown
  view: () => ComponentChildren
}

class Kept extends Component<KeptProps> {
  override shouldComponentUpdate({ value, variant }: KeptProps) {
    return value !== this.props.value || variant !== this.props.variant
  }

  override render() {
    return this.props.view()
  }
}

/** Views a list, skipping unchanged groups and items. `variant` stands for whatever else `view` depends on. */
export function viewGroupedList<T>(list: GroupedList<T>, view: (item: T) => ComponentChildren, variant?: unknown) {
  const keep = <V,>(values: readonly V[], viewOne: (value: V) => ComponentChildren) =>
    values.map((value) => <Kept value={value} variant={variant} view={() => viewOne(value)} />)
  return keep(list, (group) => keep(group, view))
}
