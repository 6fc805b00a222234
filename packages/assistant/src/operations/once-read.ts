import type { Restorer } from '../recovery/restorer.ts'
import { SETTINGS_KEY } from '../state/settings-store.ts'
import type { Operations } from './signatures.ts'

/** These start an agent, which must not run without the tools that the settings deny. */
const NEED_SETTINGS = ['ask', 'retry']

/** Holds back each operation whose record or settings are unread: they are read again first, or it is refused. */
export function onceRead(operations: Operations, restorer: Restorer): Operations {
  const guarded = Object.entries(operations).map(([name, operation]) => [
    name,
    async (request: { assistant?: string }, signal?: AbortSignal) => {
      const needed = [request.assistant ?? [], NEED_SETTINGS.includes(name) ? SETTINGS_KEY : []].flat()
      if (needed.some((key) => restorer.isUnread(key))) await restorer.restore()
      for (const key of needed) restorer.requireRead(key)
      return operation(request as never, signal)
    },
  ])
  return {
    ...Object.fromEntries(guarded),
    async saveSettings(request) {
      // Not read again first: the form was filled in without them, and would replace them.
      restorer.requireRead(SETTINGS_KEY)
      return operations.saveSettings(request)
    },
  }
}
