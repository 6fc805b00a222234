import { atom } from 'nanostores'
import { onAbort } from '../on-abort.ts'
import type { Shell } from '../shell.ts'
import { appendParagraph } from '../state/session.ts'
import type { Context, Observable } from './context.ts'
import { followSelection } from './selection.ts'

export function createShell(ctx: Context, signal: AbortSignal): Shell {
  function follow<Snapshot, Value>(source: Observable<Snapshot>, pick: (snapshot: Snapshot) => Value) {
    const $value = atom(pick(source.getSnapshot()))
    const stop = source.subscribe(() => $value.set(pick(source.getSnapshot())))
    onAbort(signal, stop)
    return $value
  }

  return {
    $language: follow(ctx.locale, ({ active }) => active),
    $session: follow(ctx.sessions.list, ({ current }) => current),
    $selection: followSelection(signal),
    addToMainDraft(session, text) {
      const scope = ctx.sessions.scope(session)
      const input = scope && ctx.get('conversation')?.input.for(scope)
      if (!input) throw new Error('This DSH gives no access to the main composer')
      input.setDraft(appendParagraph(input.state.getSnapshot().draft, text))
    },
    focusMainComposer() {
      document.querySelector<HTMLElement>('[data-composer-seat] :is(textarea, [contenteditable=true])')?.focus()
    },
    /** The frame watches its own width and lays its columns out again. */
    reserveWidth(pixels) {
      const frame = document.querySelector('[data-shell-overlay]')?.parentElement
      frame?.style.setProperty('margin-right', `${pixels}px`)
      return () => frame?.style.removeProperty('margin-right')
    },
  }
}
