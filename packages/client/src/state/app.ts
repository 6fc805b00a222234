import type { Shell } from '../shell.ts'
import { createBasics } from './basics.ts'
import type { Common } from './common.ts'
import { followErasures } from './erased-elsewhere.ts'
import { createNews } from './news.ts'
import { createSession, type Session } from './session.ts'

export interface App extends Common {
  session(id: string): Session
}

/** The state of one browser tab. Aborting `signal` ends every listener and the stream. */
export function createApp(shell: Shell, signal: AbortSignal): App {
  const basics = createBasics(shell, signal)
  const common = { ...basics, news: createNews(basics) }
  const sessions = new Map<string, Session>()
  function session(id: string) {
    const known = sessions.get(id) ?? createSession(common, id)
    sessions.set(id, known)
    return known
  }
  common.closings.onDue((main, assistant) => session(main).erase(assistant))
  followErasures(common, session)
  return { ...common, session }
}
