import { useStore } from '@nanostores/preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { call } from '../../link/call.ts'
import { type Chat, createChat } from '../../state/chat.ts'
import type { Assistant } from '../../state/roster.ts'
import type { Session } from '../../state/session.ts'
import { $hasUnsavedWords } from '../../state/unsaved.ts'
import { describeProblem } from '../../text/describe.ts'
import { IconButton } from '../parts/icon.tsx'
import { containEscape } from '../parts/keys.ts'
import { useApp } from '../root.tsx'
import { RunHeadline } from '../run/run-headline.tsx'
import { RunButton, SheetStack } from '../run/sheet-stack.tsx'
import { ChatContext } from '../step/citations.tsx'
import { Answer } from '../step/step.tsx'
import { AddedToMain } from './added-to-main.tsx'
import { Approvals } from './approvals.tsx'
import { ChatMenu, TitleEditor } from './chat-menu.tsx'
import { Composer } from './composer.tsx'
import { Jobs } from './jobs.tsx'
import { Messages } from './messages.tsx'
import { Queue } from './queue.tsx'
import { Strip } from './strip.tsx'
import { useDrop } from './use-drop.ts'

/** One assistant's strip, messages and composer. Mount it only while it is on screen, keyed by `id`. */
export function ChatBody({ session, id }: { session: Session; id: string }) {
  const assistant = useStore(session.roster.$assistants).find((candidate) => candidate.id === id)
  useEffect(() => void Answer.preload(), [])
  const listed = useStore(session.roster.$view) !== undefined
  if (assistant) return <KnownChat session={session} assistant={assistant} />
  return listed ? <UnknownChat session={session} onLeave={() => session.dock.closeTab(id)} /> : <Reachability />
}

export function UnknownChat({ session, onLeave }: { session: Session; onLeave(): void }) {
  const { text } = useApp()
  const unread = useUnread()
  function replace() {
    session.create()
    onLeave()
  }
  return (
    <div class="sa-empty">
      <p>{unread ?? text.unknownChat}</p>
      <button type="button" class="sa-pill" onClick={replace}>
        {text.startAnother}
      </button>
    </div>
  )
}

function KnownChat({ session, assistant }: { session: Session; assistant: Assistant }) {
  const { app, text } = useApp()
  const sidebar = useStore(app.shell.$sidebar)
  const chat = useMemo(() => createChat(app, session, assistant.id), [app, session, assistant.id])
  const [renaming, setRenaming] = useState(false)
  const drop = useDrop(chat.attach)
  const isCovered = useStore(chat.$isCovered)
  const visible = useStore(app.page.$visible)
  const loaded = useStore(chat.$loaded)
  const isStarted = useStore(chat.$isStarted)

  useEffect(() => void chat.refreshRetried(), [chat, assistant.answering])
  useEffect(() => {
    if (assistant.unread && visible && loaded && !isCovered) call('markRead', { assistant: chat.id }).catch(chat.report)
  }, [chat, assistant.unread, visible, loaded, isCovered])

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps Esc from leaving
    <div class="sa-chat" ref={drop.ref} data-dropping={drop.isOver} onKeyDown={containEscape}>
      <ChatContext.Provider value={chat}>
        <Strip session={session.id}>
          <RunButton chat={chat} />
          {sidebar && <IconButton icon="plus" label={text.newAssistant} onClick={session.create} />}
          <ChatMenu chat={chat} assistant={assistant} onRename={() => setRenaming(true)} />
        </Strip>
        {renaming && <TitleEditor chat={chat} title={assistant.name} onDone={() => setRenaming(false)} />}
        <RunHeadline chat={chat} isCovered={isCovered} />
        <div class="sa-covered">
          <Messages chat={chat} temporary={assistant.temporary} />
          <SheetStack chat={chat} />
        </div>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is */}
        <div
          class="sa-foot"
          data-started={isStarted}
          data-covered={isCovered && !assistant.answering}
          onMouseDown={isCovered ? holdStill : undefined}
        >
          <Notices chat={chat} />
          <Approvals chat={chat} />
          <Jobs chat={chat} />
          <Queue chat={chat} />
          <UnsavedNotice />
          <Composer chat={chat} assistant={assistant} />
        </div>
      </ChatContext.Provider>
    </div>
  )
}

/** Under a sheet the composer shrinks when it loses the focus, which would pull a button from under the pointer. */
function holdStill(event: MouseEvent) {
  const button = (event.target as Element).closest('button')
  if (button && !button.closest('.sa-composer, .sa-mode')) event.preventDefault()
}

function Reachability() {
  const { app, text } = useApp()
  return <div role="status">{!useStore(app.topics.$reachable) && <p class="sa-notice">{text.unreachable}</p>}</div>
}

function UnsavedNotice() {
  const { text } = useApp()
  if (!useStore($hasUnsavedWords)) return null
  return (
    <p class="sa-notice sa-error" role="alert">
      {text.unsavedDraft}
    </p>
  )
}

/** Why the host has yet to read some chats or its settings. */
function useUnread(): string | undefined {
  const { app, text } = useApp()
  const cause = useStore(app.topics.view('settings', ''))?.unread
  return cause && `${text.unreadState} ${cause}`
}

function Notices({ chat }: { chat: Chat }) {
  const { text } = useApp()
  const problem = useStore(chat.$problem)
  const logProblem = useStore(chat.$logProblem)
  const unread = useUnread()
  const mainArchived = useStore(chat.session.roster.$view)?.archived
  return (
    <>
      <Reachability />
      <AddedToMain chat={chat} />
      {unread && <p class="sa-notice">{unread}</p>}
      {mainArchived && <p class="sa-notice">{text.mainArchived}</p>}
      {logProblem && (
        <p class="sa-notice">
          {text.chatProblems[logProblem.code]} {logProblem.code === 'log-unreadable' && logProblem.message}
        </p>
      )}
      {problem && (
        <p class="sa-notice sa-error" role="alert">
          {describeProblem(problem, text)}
        </p>
      )}
    </>
  )
}
