import { useStore } from '@nanostores/preact'
import type { TargetedMouseEvent } from 'preact'
import { useEffect } from 'preact/hooks'
import { call } from '../../link/call.ts'
import type { Session } from '../../state/session.ts'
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

  useEffect(() => {
    if (!preload || !known) return
    // It only saves time: whatever fails here fails again, in plain view, with the first question.
    const timer = setTimeout(() => call('preload', { session: session.id }).catch(() => {}), PRELOAD_AFTER_MS)
    return () => clearTimeout(timer)
  }, [preload, known, session])

  function onClick(event: TargetedMouseEvent<HTMLElement>) {
    const button = event.currentTarget
    if (!session.$known.get()) {
      event.preventDefault()
      session.whenKnown(() => button.click())
    } else if (session.$listed.get().length === 0 && button.ariaExpanded !== 'true') {
      // An open menu, whose last assistant was just deleted, only closes.
      event.preventDefault()
      session.create()
    }
  }

  const face = (
    <>
      <span class="sa-clip">{label}</span>
      {activity ? <Mark of={listed} /> : <Icon name="panel" />}
    </>
  )
  const description = activity && text[activity]
  return (
    <Menu
      label={text.assistants}
      trigger={{ class: 'sa-opener', 'aria-label': label, 'aria-description': description, onClick, children: face }}
    >
      <AssistantList session={session} assistants={assistants} />
    </Menu>
  )
}
