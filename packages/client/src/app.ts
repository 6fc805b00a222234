import { DEFAULT_SETTINGS } from '@side-assistant/protocol'
import { atom, computed } from 'nanostores'
import * as v from 'valibot'
import { createTopics } from './link/topics.ts'
import type { Shell } from './shell.ts'
import { createClosings } from './state/closings.ts'
import { followErasures } from './state/erased-elsewhere.ts'
import { createErasures } from './state/erasures.ts'
import { createNews } from './state/news.ts'
import { createOutbox } from './state/outbox.ts'
import { createPage } from './state/page.ts'
import { createPicks } from './state/picks.ts'
import { createSession, type Session } from './state/session.ts'
import { stored } from './state/stored.ts'
import { en } from './text/en.ts'
import { zh } from './text/zh.ts'

/** What all main sessions share. */
function createBasics(shell: Shell, signal: AbortSignal) {
  const page = createPage(signal)
  const topics = createTopics(page.$visible, signal)
  const $text = computed(shell.$language, (language) => (language.startsWith('zh') ? zh : en))
  const $settings = computed(topics.view('settings', ''), (view) => ({
    ...DEFAULT_SETTINGS,
    ...view?.base,
    ...view?.overrides,
  }))
  const outbox = createOutbox(topics.$stream, signal)
  return {
    shell,
    signal,
    page,
    topics,
    $text,
    $settings,
    $label: computed([$settings, $text], ({ label }, text) => label || text.name),
    /** The assistant whose composer takes the focus as soon as it is on screen. */
    $wantsFocus: atom<string | undefined>(),
    $stripExpanded: atom(false),
    picks: createPicks(signal),
    preferences: stored('preference', v.boolean(), signal),
    closings: createClosings(signal),
    erasures: createErasures(topics.$stream, signal),
    outbox,
    amendments: outbox.amendments,
  }
}

export type Basics = ReturnType<typeof createBasics>

export interface Common extends Basics {
  news: ReturnType<typeof createNews>
}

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
  const app = { ...common, session }
  followErasures(app)
  return app
}
