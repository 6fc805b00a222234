import { type ComponentChild, h, render } from 'preact'
import { createElement, type FunctionComponent, useLayoutEffect, useRef } from 'react'
import type { App } from '../app.ts'
import { Root } from '../views/root.tsx'

/** A React component, as DSH's slots take them, around a Preact view. */
export function island<Props>(app: App, view: (props: Props) => ComponentChild): FunctionComponent<Props> {
  return function Island(props) {
    const ref = useRef<HTMLDivElement>(null)
    useLayoutEffect(() => {
      if (ref.current) render(h(Root, { app }, view(props)), ref.current)
    })
    useLayoutEffect(() => {
      const element = ref.current
      return () => {
        if (element) render(null, element)
      }
    }, [])
    return createElement('div', { ref, className: 'sa' })
  }
}
