import { atom, computed, type WritableAtom } from 'nanostores'
import { onAbort } from '../on-abort.ts'
import type { Shell, Sidebar } from '../shell.ts'
import type { Context, InputActions, Observable } from './context.ts'
import type { Features } from './features.ts'
import { createFileViewer } from './file-viewer.ts'
import { createMainComposer } from './main-composer.ts'
import { onModelChange } from './main-model.ts'
import { openSession } from './open-session.ts'
import { followSelection } from './selection.ts'

/** With the parts that the other adapters fill in. */
export interface DshShell extends Shell {
  $sidebar: WritableAtom<Sidebar | undefined>
  /** The session on screen, as the right sidebar tells it. Only 0.1.0-rc.8's session list does. */
  $sidebarSession: WritableAtom<string | undefined>
  /** The session whose header shows, for when the sidebar is turned off. */
  $headerSession: WritableAtom<string | undefined>
  /** By session. Only slots are given them. */
  inputActions: Map<string, InputActions | undefined>
}

/** Keeps `$value` at the source's snapshot, until the returned function is called. */
export function follow<Snapshot>(source: Observable<Snapshot>, $value: WritableAtom<Snapshot | undefined>) {
  const update = () => $value.set(source.getSnapshot())
  update()
  return source.subscribe(update)
}

export function createShell(ctx: Context, features: Features, signal: AbortSignal): DshShell {
  const $locale = atom<{ active: string } | undefined>()
  const $list = atom<ReturnType<typeof ctx.sessions.list.getSnapshot> | undefined>()
  onAbort(signal, follow(ctx.locale, $locale))
  onAbort(signal, follow(ctx.sessions.list, $list))
  const $sidebarSession = atom<string | undefined>()
  const $headerSession = atom<string | undefined>()
  const $session = computed(
    [$list, $sidebarSession, $headerSession],
    (list, ofSidebar, ofHeader) => list?.current ?? ofSidebar ?? ofHeader,
  )
  const { composer, inputActions } = createMainComposer(ctx, features, signal)

  return {
    $language: computed($locale, (locale) => locale?.active ?? ''),
    $session,
    // The list's word can be stale, and a blank session has no header.
    $isBlank: computed(
      [$list, $session, $headerSession],
      (list, id = '', ofHeader) => !ofHeader && !!list?.byId?.[id]?.blank,
    ),
    titleOf: (session) => $list.get()?.byId?.[session]?.displayTitle,
    $selection: followSelection(signal),
    $sidebar: atom<Sidebar | undefined>(),
    mainComposer: composer,
    fileViewer: createFileViewer(ctx),
    onModelChange: (session, listener) => onModelChange(ctx, session, listener),
    openSession: (session) => openSession(ctx, session),
    check: () => [
      ...Object.values(features.findings),
      { feature: 'locks', service: 'Web Locks', state: navigator.locks ? 'found' : 'missing' },
    ],
    /** The frame watches its own width and lays its columns out again. */
    reserveWidth(pixels) {
      const frame = document.querySelector('[data-shell-overlay]')?.parentElement
      frame?.style.setProperty('margin-right', `${pixels}px`)
      return () => frame?.style.removeProperty('margin-right')
    },
    $sidebarSession,
    $headerSession,
    inputActions,
  }
}
