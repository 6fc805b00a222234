import type { AssistantSummary, ChatView } from '@side-assistant/protocol'
import { render, screen } from '@testing-library/preact'
import { atom } from 'nanostores'
import { onTestFinished, vi } from 'vitest'
import type { Shell } from '../shell.ts'
import { createApp } from '../state/app.ts'
import { ChatBody } from '../views/chat/chat-body.tsx'
import { Root } from '../views/root.tsx'
import { Answer } from '../views/step/step.tsx'
import { fakeHost, summary } from './fake-host.ts'

/** One browser tab's state, on the main session `main`. A reload is given what its `sessionStorage` held. */
export function openTab(kept: Record<string, string> = {}) {
  sessionStorage.clear()
  Object.assign(sessionStorage, kept)
  const life = new AbortController()
  const $language = atom('en')
  const $session = atom<string | undefined>('main')
  const $isBlank = atom(false)
  const shell: Shell = {
    $language,
    $session,
    $isBlank,
    titleOf: (session) => `Title of ${session}`,
    $selection: atom(),
    $sidebar: atom(),
    mainComposer: { add: vi.fn(() => true), hasHiddenFocus: () => false, isReplaced: () => false, focus: vi.fn() },
    fileViewer: { isThere: vi.fn(() => true), open: vi.fn() },
    onModelChange: () => () => {},
    openSession: vi.fn(async () => true),
    check: () => [],
    reserveWidth: () => () => {},
  }
  const app = createApp(shell, life.signal)
  const close = () => life.abort()
  onTestFinished(close)
  return { app, session: app.session('main'), $language, $session, $isBlank, close }
}

/** A chat that the host knows, mounted on its own as a host's sidebar tab would. */
export async function showChat(view: Partial<ChatView> = {}, more: Partial<AssistantSummary> = {}) {
  await Answer.preload()
  const host = fakeHost()
  const assistant = summary(more)
  const setChat = (next: Partial<ChatView>) =>
    host.set(`chat:${assistant.id}`, { first: 0, exchanges: [], queue: [], approvals: [], ...next })
  const setSummary = (changes: Partial<AssistantSummary>, archived = false) =>
    host.set('session:main', { archived, assistants: { [assistant.id]: { ...assistant, ...changes } } })
  setSummary({})
  setChat(view)
  const tab = openTab()
  const { unmount } = render(
    <Root app={tab.app}>
      <ChatBody session={tab.session} id={assistant.id} />
    </Root>,
  )
  const composer = await screen.findByRole<HTMLTextAreaElement>('textbox')
  // The views hear of changes once their effects have run, and one of those asks for the catalog.
  await vi.waitUntil(() => host.requests('catalog').length > 0, { interval: 5 })
  return { ...tab, host, id: assistant.id, composer, setChat, setSummary, unmount }
}

export function setVisibility(state: DocumentVisibilityState): void {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(state)
  document.dispatchEvent(new Event('visibilitychange'))
}
