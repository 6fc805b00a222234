import type { RefObject } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { useApp } from '../root.tsx'

/** Gives `input` the focus whenever that is asked for on behalf of the assistant `id`. */
export function useWantedFocus(id: string, input: RefObject<HTMLElement | null>): void {
  const { $wantsFocus, shell } = useApp().app
  // The host focuses its composer when a session shows, even if this chat then covers it.
  useLayoutEffect(() => {
    if (shell.mainComposer.hasHiddenFocus() && !$wantsFocus.get()) $wantsFocus.set(id)
  }, [$wantsFocus, shell, id])
  useLayoutEffect(
    () =>
      $wantsFocus.subscribe((wanted) => {
        if (wanted !== id) return
        const focus = () => input.current?.focus({ preventScroll: true })
        focus()
        // A pane of the host's sidebar that comes to the front is inert until the render that mounts us has ended.
        if (document.activeElement !== input.current) queueMicrotask(focus)
        $wantsFocus.set(undefined)
      }),
    [$wantsFocus, id, input],
  )
}
