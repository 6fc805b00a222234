import { useStore } from '@nanostores/preact'
import { messageOf } from '@side-assistant/protocol'
import { type ComponentChildren, createContext } from 'preact'
import { useContext, useErrorBoundary, useMemo } from 'preact/hooks'
import type { App } from '../state/app.ts'
import type { Text } from '../text/en.ts'

const AppContext = createContext<{ app: App; text: Text } | undefined>(undefined)

export function useApp(): { app: App; text: Text } {
  const context = useContext(AppContext)
  if (!context) throw new Error('A view was mounted outside of Root')
  return context
}

/** Goes around every view that is mounted in the page, and keeps what the view throws from reaching it. */
export function Root({ app, children }: { app: App; children?: ComponentChildren }) {
  const text = useStore(app.$text)
  const context = useMemo(() => ({ app, text }), [app, text])
  const [error, reset] = useErrorBoundary((cause) => console.error(cause))
  if (!error) return <AppContext.Provider value={context}>{children}</AppContext.Provider>
  return (
    <p class="sa-notice sa-crash" role="alert">
      {text.crashed} {messageOf(error)}{' '}
      <button type="button" class="sa-pill" onClick={reset}>
        {text.retry}
      </button>
    </p>
  )
}
