import { computed, effect } from 'nanostores'
import { call } from '../link/call.ts'
import type { App } from './app.ts'
import type { Session } from './session.ts'

/** A session that the user only passes through is not read. */
const SETTLE_MS = 500

/** Reads the session on screen ahead, and follows its alerts and the time away, whichever views show. Returns the undo. */
export function followCurrentSession(app: App): () => void {
  const { shell, $settings, preferences } = app
  const $started = computed([shell.$session, shell.$isBlank], (id, isBlank) => (isBlank ? undefined : id))
  const $preload = computed($settings, ({ preload }) => preload)
  return effect($started, (id) => {
    if (!id) return
    const session = app.session(id)
    // Alerts need the session's log, which `preload: false` asks us not to read for a user who has no use for it.
    const $readsLog = computed(
      [session.$known, $preload, preferences.$all, session.$listed],
      (known, preload, { notify }, listed) => known && (preload || notify === true || listed.length > 0),
    )
    return effect([$readsLog, $preload], (readsLog, preload) => (readsLog ? followLog(session, preload) : undefined))
  })
}

function followLog({ id, alerts, absence }: Session, preload: boolean): () => void {
  const leaving = new AbortController()
  let undos: (() => void)[] = []
  const timer = setTimeout(() => {
    // It only saves time: whatever fails here fails again, in plain view, with the first question.
    if (preload) call('preload', { session: id }, { signal: leaving.signal }).catch(() => {})
    undos = [alerts.follow(), absence.followPage()]
  }, SETTLE_MS)
  return () => {
    clearTimeout(timer)
    leaving.abort()
    for (const undo of undos) undo()
  }
}
