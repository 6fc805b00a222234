import { useStore } from '@nanostores/preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Session } from '../../state/session.ts'
import { ChatBody, UnknownChat } from '../chat/chat-body.tsx'
import { TabLabel } from '../parts/mark.tsx'
import { useApp } from '../root.tsx'

/** A tab of the host's own sidebar. */
interface HostedTab {
  session: Session
  /** The assistant that its address names, if any. */
  id: string | undefined
  isStart: boolean
  visible: boolean
  close(): void
}

export function HostedTitle({ session, id }: HostedTab) {
  const label = useStore(useApp().app.$label)
  const assistant = useStore(session.roster.$assistants).find((candidate) => candidate.id === id)
  return (
    <span class="sa-caption">
      <TabLabel of={assistant} fallback={label} />
    </span>
  )
}

export function HostedBody({ session, id, isStart, visible, close }: HostedTab) {
  const label = useStore(useApp().app.$label)
  function select() {
    if (id && visible) session.dock.select(id)
  }
  useLayoutEffect(select, [session, id, visible])
  const Offer = isStart ? StartPage : UnknownChat
  return visible ? (
    <aside class="sa-hosted" aria-label={label} onFocusIn={select}>
      {id ? <ChatBody key={id} session={session} id={id} /> : <Offer session={session} onLeave={close} />}
    </aside>
  ) : null
}

/** The host may show this unasked, and a new assistant may send an opening question, so none is made before a press. */
function StartPage({ session, onLeave }: { session: Session; onLeave(): void }) {
  const { text } = useApp()
  function go(id?: string) {
    if (id) session.open(id)
    else session.create()
    onLeave()
  }
  return (
    <div class="sa-empty">
      <p>{text.greeting}</p>
      {[...useStore(session.$listed), undefined].map((assistant) => (
        <button key={assistant?.id} type="button" class="sa-pill sa-caption" onClick={() => go(assistant?.id)}>
          <TabLabel of={assistant} fallback={text.newAssistant} />
        </button>
      ))}
    </div>
  )
}
