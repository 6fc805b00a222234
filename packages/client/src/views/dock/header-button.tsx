import { useStore } from '@nanostores/preact'
import type { TargetedMouseEvent } from 'preact'
import type { Session } from '../../state/session.ts'
import { describeNews } from '../../text/describe-news.ts'
import { NewsButton } from '../news/news-button.tsx'
import { Icon } from '../parts/icon.tsx'
import { activityOf } from '../parts/mark.tsx'
import { Menu } from '../parts/menu.tsx'
import { useApp } from '../root.tsx'
import { AssistantList } from './assistant-list.tsx'

export function HeaderButton({ session }: { session: Session }) {
  const { app, text } = useApp()
  const label = useStore(app.$label)
  const assistants = useStore(session.roster.$assistants)
  const listed = useStore(session.$listed)
  const alert = useStore(session.alerts.$alert)
  const activity = activityOf(listed)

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

  // The marks stay in the page. When an element comes or goes here, DSH's `:has()` rules restyle its whole conversation.
  const face = (
    <>
      <Icon name="assistant" />
      <span class="sa-clip">{label}</span>
      <span class="sa-mark" data-alert={alert?.kind} />
      <span class="sa-mark" data-state={activity} />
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
