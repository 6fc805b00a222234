import type { NewsItem } from '@side-assistant/protocol'
import { detailOfNews, headlineOf } from '../text/describe-news.ts'
import type { Basics } from './basics.ts'
import { storedEventKeys } from './event-keys.ts'

/** A tab that shows the session gets this long to claim an event, so that no other announces it. */
const YIELD_MS = 300
/** A background tab's timers can be a minute late. */
const CLAIM_MS = 120_000

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

/** The browser's notifications: one for each event, however many tabs hear of it, and none for a session in view. */
export function createNotifier(basics: Basics, onClick: (session: string) => void) {
  const { shell, page, preferences, signal, $text } = basics
  const told = storedEventKeys('told', signal)

  /** Of all tabs, the first to get the lock speaks for the rest. */
  async function notify(session: string, item: NewsItem) {
    if (!preferences.get('notify') || globalThis.Notification?.permission !== 'granted') return
    const isInView = () => page.$visible.get() && shell.$session.get() === session
    if (!isInView()) await wait(YIELD_MS)
    const tag = `side-assistant ${session} ${item.key}`
    await navigator.locks.request(tag, { ifAvailable: true }, async (lock) => {
      if (!lock || signal.aborted || told.has(session, item.key)) return
      told.add(session, [item.key])
      if (!isInView()) show(session, item, tag)
      await wait(CLAIM_MS)
    })
  }

  function show(session: string, item: NewsItem, tag: string) {
    const text = $text.get()
    const title = [headlineOf(item, text), shell.titleOf(session)].filter(Boolean).join(' · ')
    const notification = new Notification(title, { body: detailOfNews(item, text), tag })
    notification.onclick = () => {
      notification.close()
      focus()
      onClick(session)
    }
  }

  return {
    // A phone's browser has no `Notification` constructor; the header still tells.
    notify: (session: string, item: NewsItem) => void notify(session, item).catch(() => {}),
    /** Rejects if the browser does not allow them. */
    async toggle(): Promise<void> {
      const isOn = preferences.get('notify')
      if (!isOn && (await globalThis.Notification?.requestPermission()) !== 'granted')
        throw new Error($text.get().notifyRefused)
      preferences.set('notify', !isOn)
    },
  }
}
