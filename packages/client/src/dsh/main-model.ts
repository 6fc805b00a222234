import type { Context } from './context.ts'
import { PLUGIN } from './features.ts'

/** Follows the store behind the main composer's picker, since rc.8's host tells nobody of a pick. */
export function onModelChange(ctx: Context, session: string, listener: () => void): () => void {
  try {
    const store = ctx.get('modelDirectories')?.directoryFor(session).store
    if (!store) return () => {}
    const read = () => JSON.stringify(store.getSnapshot().current)
    let shown = read()
    return store.subscribe(() => {
      if (read() === shown) return
      shown = read()
      listener()
    })
  } catch (error) {
    console.warn(PLUGIN, error)
    return () => {}
  }
}
