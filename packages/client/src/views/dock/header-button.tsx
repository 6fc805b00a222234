import { useStore } from '@nanostores/preact'
import type { Alert } from '@side-assistant/protocol'
import type { TargetedMouseEvent } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { call } from '../../link/call.ts'
import type { Session } from '../../state/session.ts'
import { describeNews } from '../../text/describe-news.ts'
import { NewsButton } from '../news/news-button.tsx'
import { Icon } from '../parts/icon.tsx'
import { activityOf, Mark } from '../parts/mark.tsx'
import { Menu } from '../parts/menu.tsx'
import { useApp } from '../root.tsx'
import { AssistantList } from './assistant-list.tsx'

const PRELOAD_AFTER_MS = 500

export function HeaderButton({ session }: { session: Session }) {
  const { app, text } = useApp()
  const label = useStore(app.$label)
  const { preload } = useStore(app.$settings)
  const assistants = useStore(session.roster.$assistants)
  const listed = useStore(session.$listed)
  const known = useStore(session.$known)
  const activity = activityOf(listed)

  const notifies = useStore(app.preferences.$all).notify
  const [alert, setAlert] = useState<Alert>()
  // Alerts need the session's log, which `preload: false` asks us not to read for a user who has no use for it.
  const readsLog = known && (preload || notifies || listed.length > 0)

  useEffect(() => {
    let undos: (() => void)[] = []
    const leaving = new AbortController()
    function start() {
      // It only saves time: whatever fails here fails again, in plain view, with the first question.
      if (preload) call('preload', { session: session.id }, { signal: leaving.signal }).catch(() => {})
      undos = [session.alerts.follow(), session.absence.followPage(), session.alerts.$alert.subscribe(setAlert)]
    }
    const timer = readsLog ? setTimeout(start, PRELOAD_AFTER_MS) : undefined
    return () => {
      clearTimeout(timer)
      leaving.abort()
      for (const undo of undos) undo()
    }
  }, [preload, readsLog, session])

  function onClick(event: TargetedMouseEvent<HTMLElement>) {
    const button = event.currentTarget
    if (alert) session.alerts.markSeen()
    if (!session.$known.get()) {
      event.preventDefault()
      session.whenKnown(() => button.click())
    } else if (session.roster.$assistants.get().length === 0 && button.ariaExpanded !== 'true') {
      // An open menu, whose last assistant was just deleted, only closes.
      event.preventDefault()
      session.create()
    }
  }

  const face = (
    <>
      <Icon name="assistant" />
      <span class="sa-clip">{label}</span>
      {alert && <span class="sa-mark" data-alert={alert.kind} />}
      {activity && <Mark of={listed} />}
    </>
  )
  const description =
    [alert && describeNews(alert, text), activity && text[activity]].filter(Boolean).join('\n') || undefined
  return (
    <>
      <NewsButton />
      <Menu
        label={text.assistants}
        trigger={{
          class: 'sa-opener',
          'aria-label': label,
          'aria-description': description,
          title: description,
          onClick,
          children: face,
        }}
      >
        <AssistantList session={session} assistants={assistants} />
      </Menu>
    </>
  )
}
