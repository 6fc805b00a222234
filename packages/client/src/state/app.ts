import type { Shell } from '../shell.ts'
import { type Basics, createBasics } from './basics.ts'
import { followErasedElsewhere } from './erased-elsewhere.ts'
import { createNews, type News } from './news.ts'
import { createSession, type Session } from './session.ts'

export interface App extends Basics {
  news: News
  session(id: string): Session
}

/** The state of one browser tab. Aborting `signal` ends every listener and the stream. */
export function createApp(shell: Shell, signal: AbortSignal): App {
  const basics = createBasics(shell, signal)
  const news = createNews(basics)
  const sessions = new Map<string, Session>()
  function session(id: string) {
    const known = sessions.get(id) ?? createSession(basics, news, id)
    sessions.set(id, known)
    return known
  }
  basics.closings.onDue((main, assistant) => session(main).erase(assistant))
  followErasedElsewhere(basics, session)
  return { ...basics, news, session }
}
