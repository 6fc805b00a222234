import { atom, computed, type WritableAtom } from 'nanostores'
import { onAbort } from '../on-abort.ts'
import type { Shell, ShellFinding, Sidebar } from '../shell.ts'
import { appendParagraph } from '../state/session.ts'
import type { Context, Observable, SessionProps } from './context.ts'
import { type Features, failureOf } from './features.ts'
import { followSelection } from './selection.ts'

/** With the parts that the other adapters fill in. */
export interface DshShell extends Shell {
  $sidebar: WritableAtom<Sidebar | undefined>
  /** The session on screen, as the right sidebar tells it. Later hosts' session list does not. */
  $mounted: WritableAtom<string | undefined>
  /** The session whose header shows, for a later host whose sidebar is missing too. */
  $headed: WritableAtom<string | undefined>
  /** By session. Only slots are given them. */
  inputActions: Map<string, SessionProps['inputActions']>
}

/** Keeps `$value` at the source's snapshot, until the returned function is called. */
export function follow<Snapshot>(source: Observable<Snapshot>, $value: WritableAtom<Snapshot | undefined>) {
  const update = () => $value.set(source.getSnapshot())
  update()
  return source.subscribe(update)
}

export function createShell(ctx: Context, { findings }: Features, signal: AbortSignal): DshShell {
  const $locale = atom<{ active: string } | undefined>()
  const $list = atom<{ current?: string } | undefined>()
  onAbort(signal, follow(ctx.locale, $locale))
  onAbort(signal, follow(ctx.sessions.list, $list))
  const $mounted = atom<string | undefined>()
  const $headed = atom<string | undefined>()
  const inputActions = new Map<string, SessionProps['inputActions']>()

  function checkDraft(): Omit<ShellFinding, 'feature'> {
    if ([...inputActions.values()].some((actions) => actions?.insertText))
      return { service: 'insertText', state: 'found' }
    const service = 'conversation'
    try {
      return { service, state: ctx.get(service)?.input ? 'found' : 'missing' }
    } catch (error) {
      return { service, ...failureOf(error) }
    }
  }

  return {
    $language: computed($locale, (locale) => locale?.active ?? ''),
    $session: computed([$list, $mounted, $headed], (list, mounted, headed) => list?.current ?? mounted ?? headed),
    $selection: followSelection(signal),
    $sidebar: atom<Sidebar | undefined>(),
    addToMainDraft(session, text) {
      const scope = ctx.sessions.scope(session)
      const input = scope && ctx.get('conversation')?.input.for(scope)
      const draft = input?.state.getSnapshot().draft ?? ''
      const actions = inputActions.get(session)
      // Where the host can insert, `setDraft` would flatten the draft's reference chips.
      if (actions?.insertText) return actions.insertText((draft.trim() && '\n\n') + text, actions.captureInsertion?.())
      input?.setDraft(appendParagraph(draft, text))
      return Boolean(input)
    },
    check: () => [
      ...Object.values(findings),
      { feature: 'draft', ...checkDraft() },
      { feature: 'locks', service: 'Web Locks', state: navigator.locks ? 'found' : 'missing' },
    ],
    focusMainComposer() {
      document.querySelector<HTMLElement>('[data-composer-seat] :is(textarea, [contenteditable=true])')?.focus()
    },
    /** The frame watches its own width and lays its columns out again. */
    reserveWidth(pixels) {
      const frame = document.querySelector('[data-shell-overlay]')?.parentElement
      frame?.style.setProperty('margin-right', `${pixels}px`)
      return () => frame?.style.removeProperty('margin-right')
    },
    $mounted,
    $headed,
    inputActions,
  }
}
