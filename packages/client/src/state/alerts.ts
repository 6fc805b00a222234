import type { RunView } from '@side-assistant/protocol'
import { computed, type ReadableAtom } from 'nanostores'
import type { Common } from './common.ts'
import { holds } from './news.ts'

/** What the header button says about its own session. That is read from its log, so it knows of a restart too. */
export function createAlerts({ news }: Common, session: string, $run: ReadableAtom<RunView | undefined>) {
  const { endings } = news
  // Until a key is stored here, an old session's last turn is not news.
  const seen = `${session}/seen`
  const markSeen = () => {
    const run = $run.get()
    if (run && endings.get(seen) !== (run.alert?.key ?? '')) endings.set(seen, run.alert?.key ?? '')
  }

  return {
    /** One that still holds stays; one that tells of an ending goes once it is seen. */
    $alert: computed([$run, endings.$all], (run, all) => {
      const alert = run?.alert
      return alert && !holds(alert) && alert.key === all[seen] ? undefined : alert
    }),
    markSeen,
    /** Follows the run until the returned function is called. */
    follow(): () => void {
      let last: RunView | undefined
      return $run.subscribe((run) => {
        if (endings.get(seen) === undefined) markSeen()
        if (last && run?.alert && run.alert.key !== last.alert?.key) news.notify(session, run.alert)
        last = run ?? last
      })
    },
  }
}
