import { useStore } from '@nanostores/preact'
import { atom } from 'nanostores'
import { type ComponentChildren, type ComponentType, h } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { useApp } from '../root.tsx'

/**
 * A view whose code is fetched when it is first shown, or earlier by its `preload`, which never rejects. `meanwhile`
 * stands in for it until then. Call this at a module's top level.
 */
export function lazyView<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile?: (props: Props) => ComponentChildren,
) {
  const $state = atom<{ View?: ComponentType<Props>; failed?: boolean }>({})

  async function preload(): Promise<void> {
    if ($state.get().View) return
    $state.set({})
    $state.set(
      await load().then(
        (View) => ({ View }),
        () => ({ failed: true }),
      ),
    )
  }

  function Lazy(props: Props) {
    const { text } = useApp()
    const { View, failed } = useStore($state)
    useLayoutEffect(() => void preload(), [])
    if (View) return h(View, props)
    return (
      <>
        {meanwhile?.(props)}
        {failed && (
          <p class="sa-notice sa-crash" role="alert">
            {text.notLoaded}{' '}
            <button type="button" class="sa-pill" onClick={preload}>
              {text.retry}
            </button>
          </p>
        )}
      </>
    )
  }

  return Object.assign(Lazy, { preload })
}
