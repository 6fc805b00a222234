import type { Alert, RunStatus } from '@side-assistant/protocol'
import { atom, computed, type ReadableAtom } from 'nanostores'
import { holds, type News } from './news.ts'

/** What the header button says about its own session. That is read from its log, so it knows of a restart too. */
export function createAlerts(news: News, session: string, $run: ReadableAtom<RunStatus | undefined>) {
  const { endings } = news
  // Until a key is stored here, an old session's last turn is not news.
  const seen = `${session}/seen`
  const markSeen = () => {
    const run = $run.get()
    if (run && endings.get(seen) !== (run.alert?.key ?? '')) endings.set(seen, run.alert?.key ?? '')
  }

  // One that still holds stays; one that tells of an ending goes once it is seen.
  const $unseen = computed([$run, endings.$all], (run, all) => {
    const alert = run?.alert
    return alert && !holds(alert) && alert.key === all[seen] ? undefined : alert
  })
  const $alert = atom<Alert | undefined>()

  return {
    /** Set only while the run is followed, so that showing it has no log read. */
    $alert,
    markSeen,
    /** Follows the run until the returned function is called. */
    follow(): () => void {
      let last: RunStatus | undefined
      const undos = [
        $run.subscribe((run) => {
          if (endings.get(seen) === undefined) markSeen()
          if (last && run?.alert && run.alert.key !== last.alert?.key) news.notify(session, run.alert)
          last = run ?? last
        }),
        $unseen.subscribe((alert) => $alert.set(alert)),
      ]
      return () => {
        for (const undo of undos) undo()
        $alert.set(undefined)
      }
    },
  }
}
