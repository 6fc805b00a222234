import type { Alert, RunView } from '@side-assistant/protocol'
import { computed, type ReadableAtom } from 'nanostores'
import * as v from 'valibot'
import type { Common } from '../app.ts'
import { detailOf } from '../text/describe.ts'
import { stored } from './stored.ts'

/** A tab that shows the session gets this long to claim an alert, so that no hidden one announces it. */
const YIELD_MS = 300
/** A background tab's timers can be a minute late. */
const CLAIM_MS = 120_000

/** What the header button says about the main agent, and the browser's notifications of it. */
export function createAlerts(common: Common, session: string, $run: ReadableAtom<RunView | undefined>) {
  const { page, preferences, signal, $text } = common
  // The key of the last alert that was seen. Without one, an old session's last turn is not news.
  const seen = stored(`alert/${session}`, v.string(), signal)
  const markSeen = () => {
    const run = $run.get()
    if (run && seen.get('seen') !== (run.alert?.key ?? '')) seen.set('seen', run.alert?.key ?? '')
  }

  /** Of all tabs, the first to get the lock speaks for the rest. */
  async function notify(alert: Alert) {
    if (!preferences.get('notify') || globalThis.Notification?.permission !== 'granted') return
    if (!page.$visible.get()) await new Promise((resolve) => setTimeout(resolve, YIELD_MS))
    const tag = `side-assistant ${session} ${alert.key}`
    await navigator.locks.request(tag, { ifAvailable: true }, async (lock) => {
      if (!lock) return
      if (!page.$visible.get())
        new Notification($text.get().alerts[alert.kind], { body: detailOf(alert, $text.get()), tag }).onclick = () =>
          focus()
      await new Promise((resolve) => setTimeout(resolve, CLAIM_MS))
    })
  }

  return {
    /** One that still holds stays; one that tells of an ending goes once it is seen. */
    $alert: computed([$run, seen.$all], (run, all) => {
      const alert = run?.alert
      const hasEnded = alert?.kind === 'finished' || alert?.kind === 'failed'
      return hasEnded && alert.key === all.seen ? undefined : alert
    }),
    markSeen,
    /** Follows the run until the returned function is called. */
    follow(): () => void {
      let last: RunView | undefined
      return $run.subscribe((run) => {
        if (seen.get('seen') === undefined) markSeen()
        // A phone's browser has no `Notification` constructor; the header button still tells.
        if (last && run?.alert && run.alert.key !== last.alert?.key) notify(run.alert).catch(() => {})
        last = run ?? last
      })
    },
  }
}
