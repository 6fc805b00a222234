import { Component, type ComponentChild, type ComponentClass, h } from 'preact'

/** Skips a render when no prop changed. The one in `preact/compat` would bring all of React's quirks with it. */
export function memo<Props extends object>(view: (props: Props) => ComponentChild): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props) {
      return (Object.keys(next) as (keyof Props)[]).some((key) => next[key] !== this.props[key])
    }
    override render() {
      return h(view, this.props)
    }
  }
}
