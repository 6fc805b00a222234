import type { DatedNews, NewsItem, NewsView } from '@side-assistant/protocol'
import { atom, computed } from 'nanostores'
import * as v from 'valibot'
import { onAbort } from '../on-abort.ts'
import type { Basics } from './basics.ts'
import { storedEventKeys } from './event-keys.ts'
import { createNotifier } from './notifier.ts'
import { stored } from './stored.ts'

export interface NewsRow {
  session: string
  /** Never empty. The most urgent comes first. */
  items: [DatedNews, ...DatedNews[]]
}

/** Notifications of one session. After an absence, all that it did meanwhile comes at once. */
const MOST_AT_ONCE = 4
const MOST_URGENT_FIRST = ['waiting', 'failed', 'repeating', 'polling', 'action', 'path', 'finished', 'unfollowed']
const byUrgency = (a: DatedNews, b: DatedNews) =>
  MOST_URGENT_FIRST.indexOf(a.kind) - MOST_URGENT_FIRST.indexOf(b.kind) || b.at - a.at

/** It stays, seen or not, for as long as it is true. */
export const holds = ({ kind }: NewsItem) => kind === 'waiting' || kind === 'repeating' || kind === 'polling'
const isEnding = ({ kind }: NewsItem) => kind === 'finished' || kind === 'failed'

export type News = ReturnType<typeof createNews>

/** What there is to tell of all sessions, and which of it this browser has seen. */
export function createNews(basics: Basics) {
  const { shell, page, topics, preferences, signal } = basics
  /** Under `<session>/seen`, the key of the last alert that was seen. */
  const endings = stored('alert', v.string(), signal)
  const noticed = storedEventKeys('noticed', signal)
  /** Under `since`, the time of the last event before this browser first looked. */
  const start = stored('news', v.number(), signal)
  const $view = atom<NewsView | undefined>()
  const notifier = createNotifier(basics, goTo)

  const itemsOf = (session: string) => $view.get()?.sessions[session] ?? []
  const isSeen = (session: string, item: NewsItem) =>
    !holds(item) && (isEnding(item) ? endings.get(`${session}/seen`) === item.key : noticed.has(session, item.key))
  const newsOf = (session: string) =>
    itemsOf(session).filter((item) => (holds(item) || item.at > (start.get('since') ?? 0)) && !isSeen(session, item))

  function markEndingSeen(session: string | undefined) {
    const ending = session && itemsOf(session).find(isEnding)
    if (ending) endings.set(`${session}/seen`, ending.key)
  }

  function markSeen(session: string) {
    markEndingSeen(session)
    noticed.add(
      session,
      itemsOf(session).flatMap((item) => (holds(item) || isEnding(item) ? [] : item.key)),
    )
  }

  function goTo(session: string) {
    void shell.openSession(session)
    markSeen(session)
  }

  function receive(view: NewsView | undefined) {
    if (!view) return
    const before = $view.get()
    const times = Object.values(view.sessions).flatMap((items) => items.map(({ at }) => at))
    if (start.get('since') === undefined) start.set('since', Math.max(0, ...times))
    $view.set(view)
    // What is there when a page opens is in its list, and is no event.
    for (const session of before ? Object.keys(view.sessions) : []) {
      const fresh = newsOf(session).filter((item) => !before?.sessions[session]?.some(({ key }) => key === item.key))
      for (const item of fresh.slice(0, MOST_AT_ONCE)) notifier.notify(session, item)
    }
  }

  function rowOf(session: string): NewsRow | [] {
    // The header button has a dot for the alert of its own session.
    const isOnButton = (item: NewsItem) => session === shell.$session.get() && (holds(item) || isEnding(item))
    const [first, ...more] = newsOf(session)
      .filter((item) => !isOnButton(item))
      .sort(byUrgency)
    return first ? { session, items: [first, ...more] } : []
  }

  return {
    ...notifier,
    endings,
    $rows: computed([$view, shell.$session, endings.$all, noticed.$all], (view) =>
      Object.keys(view?.sessions ?? {})
        .flatMap(rowOf)
        .sort((a, b) => byUrgency(a.items[0], b.items[0])),
    ),
    $editsRules: atom(false),
    markSeen,
    goTo,
    /** For the life of the page, whatever it shows. */
    follow() {
      let unwatch = () => {}
      // The session that a page opens on keeps its dot, whether DSH names it before the news come or after.
      let isOpening = !shell.$session.get()
      const $topic = computed(preferences.$all, ({ notify }) => topics.view('news', notify ? 'notifying' : ''))
      const undos = [
        $topic.subscribe(($news) => {
          unwatch()
          unwatch = $news.subscribe(receive)
        }),
        () => unwatch(),
        // Whoever comes to a session, or leaves it, has its last answer before them.
        shell.$session.listen((now, before) => {
          if (!isOpening && page.$visible.get()) [now, before].forEach(markEndingSeen)
          isOpening = false
        }),
      ]
      for (const undo of undos) onAbort(signal, undo)
    },
  }
}
