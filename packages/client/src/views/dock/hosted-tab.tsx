import { useStore } from '@nanostores/preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Session } from '../../state/session.ts'
import { ChatBody, UnknownChat } from '../chat/chat-body.tsx'
import { Icon } from '../parts/icon.tsx'
import { TabLabel } from '../parts/mark.tsx'
import { useApp } from '../root.tsx'
import { SearchItem } from '../search/search-item.tsx'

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
  const caption = useRef<HTMLSpanElement>(null)
  // The first question gives a longer name, which may push the tab's cross out of DSH's row.
  useLayoutEffect(() => {
    caption.current?.closest('[aria-selected=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [assistant?.name])
  return (
    <span class="sa-caption" ref={caption}>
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
  const go = (open: () => void) => () => {
    open()
    onLeave()
  }
  return (
    <div class="sa-empty sa-start">
      <p>{text.greeting}</p>
      {useStore(session.$listed).map((assistant) => (
        <button key={assistant.id} type="button" class="sa-item" onClick={go(() => session.open(assistant.id))}>
          <TabLabel of={assistant} fallback={text.untitled} />
        </button>
      ))}
      <button type="button" class="sa-item" onClick={go(session.create)}>
        <Icon name="plus" />
        {text.newAssistant}
      </button>
      <button type="button" class="sa-item" onClick={go(session.createTemporary)}>
        <Icon name="temporary" />
        {text.newTemporary}
      </button>
      <SearchItem session={session} onPage />
    </div>
  )
}
