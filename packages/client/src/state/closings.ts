import * as v from 'valibot'
import { onAbort } from '../on-abort.ts'
import { stored } from './stored.ts'

const UNDO_MS = 10_000

const Closing = v.object({ session: v.string(), at: v.number() })

/** Temporary chats whose closing can still be taken back. Stored, so that a page that is left erases them on return. */
export function createClosings(signal: AbortSignal) {
  const closings = stored('closing', Closing, signal)
  const cancel = (assistant: string) => closings.set(assistant, undefined)
  return {
    $all: closings.$all,
    get: closings.get,
    add: (assistant: string, session: string) => closings.set(assistant, { session, at: Date.now() }),
    cancel,
    /** Calls `erase` for each whose time is up. */
    onDue(erase: (session: string, assistant: string) => void) {
      let timers: ReturnType<typeof setTimeout>[] = []
      const clear = () => timers.forEach(clearTimeout)
      const stop = closings.$all.subscribe((all) => {
        clear()
        timers = Object.entries(all).map(([assistant, { session, at }]) =>
          setTimeout(() => erase(session, assistant), Math.min(at - Date.now(), 0) + UNDO_MS),
        )
      })
      onAbort(signal, stop)
      onAbort(signal, clear)
    },
  }
}
