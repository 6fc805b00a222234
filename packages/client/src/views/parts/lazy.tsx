import { useStore } from '@nanostores/preact'
import { atom } from 'nanostores'
import { type ComponentChildren, type ComponentType, h } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { useApp } from '../root.tsx'
import { raise } from './raise.ts'

/** Code that is fetched on first use. `load` never rejects, and after a failure it tries again. */
export function lazy<Value>(fetch: () => Promise<Value>) {
  const $state = atom<{ value?: Value; failed?: boolean }>({})
  let loading: Promise<void> | undefined
  function start() {
    $state.set({})
    return fetch().then(
      (value) => $state.set({ value }),
      () => {
        loading = undefined
        $state.set({ failed: true })
      },
    )
  }
  function load(): Promise<void> {
    loading ??= start()
    return loading
  }
  return { $state, load }
}

/** Stands where the part would be, and tries again by itself when the host is back. */
export function NotLoaded({ onRetry, children }: { onRetry(): void; children?: ComponentChildren }) {
  const { app, text } = useApp()
  useLayoutEffect(() => app.topics.$stream.listen((stream) => stream && onRetry()), [app, onRetry])
  return (
    <p class="sa-notice" role="alert">
      {text.notLoaded}{' '}
      <button type="button" class="sa-pill" onClick={onRetry}>
        {text.retry}
      </button>{' '}
      {children}
    </p>
  )
}

type Fetch<Props> = () => Promise<ComponentType<Props>>

/** `standIn` is shown until the view has come. It is given `retry` if that has failed. */
function lazyComponent<Props extends object>(
  fetch: Fetch<Props>,
  standIn: (props: Props, retry?: () => void) => ComponentChildren,
) {
  const { $state, load } = lazy(fetch)
  function Lazy(props: Props) {
    const { value: View, failed } = useStore($state)
    useLayoutEffect(() => void load(), [])
    return View ? h(View, props) : standIn(props, failed ? load : undefined)
  }
  return Object.assign(Lazy, { preload: load })
}

/**
 * A view whose code is fetched when it is first shown, or earlier by its `preload`. `meanwhile` stands in for it until
 * then. Call this at a module's top level.
 */
export const lazyView = <Props extends object>(fetch: Fetch<Props>, meanwhile?: (props: Props) => ComponentChildren) =>
  lazyComponent(fetch, (props, retry) => (
    <>
      {meanwhile?.(props)}
      {retry && <NotLoaded onRetry={retry} />}
    </>
  ))

/** A dialog has no place in the page, so word of its failure floats, and can be closed. */
export const lazyDialog = <Props extends { onClose(): void }>(fetch: Fetch<Props>) =>
  lazyComponent(fetch, ({ onClose }, retry) => retry && <NotLoadedToast onRetry={retry} onClose={onClose} />)

function NotLoadedToast({ onRetry, onClose }: { onRetry(): void; onClose(): void }) {
  const { text } = useApp()
  return (
    <div ref={raise} popover="manual" class="sa-toasts">
      <div class="sa-toast">
        <NotLoaded onRetry={onRetry}>
          <button type="button" class="sa-pill" onClick={onClose}>
            {text.close}
          </button>
        </NotLoaded>
      </div>
    </div>
  )
}
