import type { WritableAtom } from 'nanostores'
import { type ComponentChild, h, render } from 'preact'
import { createElement, type FunctionComponent, useLayoutEffect, useRef } from 'react'
import type { App } from '../state/app.ts'
import { Root } from '../views/root.tsx'
import type { SlotEntry } from './context.ts'

/** A React component, as DSH's slots take them, around a Preact view. `view` may call React's hooks. */
export function island<Props>(
  app: App,
  view: (props: Props) => ComponentChild,
  className = '',
): FunctionComponent<Props> {
  return function Island(props) {
    const ref = useRef<HTMLDivElement>(null)
    const content = view(props)
    useLayoutEffect(() => {
      if (ref.current) render(h(Root, { app }, content), ref.current)
    })
    useLayoutEffect(() => {
      const element = ref.current
      return () => {
        if (element) render(null, element)
      }
    }, [])
    return createElement('div', { ref, className: `sa ${className}`.trim() })
  }
}

/** For an island's `view`: the store holds `value` for as long as the island is in the page. */
export function useWhileMounted<Value>($store: WritableAtom<Value | undefined>, value: Value): void {
  useLayoutEffect(() => {
    $store.set(value)
    return () => $store.set(undefined)
  }, [$store, value])
}

/** Puts a view in a slot whenever the host has that slot, and returns the undo. */
export type Fill = <Props>(entry: SlotEntry, view: (props: Props) => ComponentChild, className?: string) => () => void
