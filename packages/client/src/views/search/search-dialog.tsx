import { useStore } from '@nanostores/preact'
import { LIMITS } from '@side-assistant/protocol'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Session } from '../../state/session.ts'
import { describeProblem } from '../../text/describe.ts'
import { searchTextFor } from '../../text/search.ts'
import { Icon, IconButton } from '../parts/icon.tsx'
import { containEscape, isComposing, itemForKey } from '../parts/keys.ts'
import { useApp } from '../root.tsx'
import { addStyles } from '../styles.ts'
import { FoundChat } from './found-chat.tsx'
import styles from './search.css'
import { useSearch } from './use-search.ts'

addStyles(styles)

export function SearchDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { text } = useApp()
  const words = searchTextFor(text)
  const dialog = useRef<HTMLDialogElement>(null)
  const [query, setQuery] = useState('')
  const { found, problem, query: searched } = useSearch(session.id, query)
  const isSearching = query !== searched
  const assistants = useStore(session.roster.$assistants)
  const chats = (found?.chats ?? []).flatMap((chat) => {
    const assistant = assistants.find(({ id }) => id === chat.assistant)
    return assistant ? { ...chat, assistant } : []
  })
  const close = () => dialog.current?.close()
  useLayoutEffect(() => dialog.current?.showModal(), [])

  function closeOnBackdrop(event: MouseEvent) {
    if (event.target !== dialog.current) return
    // Or the press would take away the focus that closing has given back.
    event.preventDefault()
    close()
  }

  function onKeyDown(event: KeyboardEvent) {
    containEscape(event)
    if (isComposing(event)) return
    const stops = [...(dialog.current?.querySelectorAll<HTMLElement>('input, .sa-item') ?? [])]
    const at = stops.indexOf(event.target as HTMLElement)
    if (event.key.startsWith('Arrow')) itemForKey(event, stops, at, ['ArrowUp', 'ArrowDown'])?.focus()
    if (event.key !== 'Enter' || at !== 0 || isSearching) return
    // Or the key would go on into the composer, which is about to have the focus.
    event.preventDefault()
    const best = stops[2]?.matches('.sa-hit') ? stops[2] : stops[1]
    best?.click()
  }

  const remarks = [
    !found && !problem && words.hint,
    found && chats.length === 0 && words.nothing,
    found?.hasMore && words.more,
    found?.unreadable && words.unreadable(found.unreadable),
    problem && describeProblem(problem, text),
  ].filter(Boolean)
  return (
    <dialog
      ref={dialog}
      class="sa-search"
      // DSH turns its shortcuts off for a dialog that says so.
      aria-modal="true"
      aria-label={text.searchChats}
      onClose={onClose}
      onKeyDown={onKeyDown}
      onMouseDown={closeOnBackdrop}
    >
      <div class="sa-line sa-search-head">
        {isSearching ? <span class="sa-mark" data-state="running" /> : <Icon name="search" />}
        <input
          aria-label={text.searchChats}
          placeholder={text.searchChats}
          maxLength={LIMITS.searchChars}
          enterKeyHint="search"
          // Not the spelling that an input method shows on the way to a word.
          onInput={({ currentTarget, isComposing }) => isComposing || setQuery(currentTarget.value.trim())}
          onCompositionEnd={({ currentTarget }) => setQuery(currentTarget.value.trim())}
        />
        <IconButton icon="close" label={text.close} onClick={close} />
      </div>
      <div class="sa-search-body" aria-busy={isSearching}>
        {chats.map((chat) => (
          <FoundChat key={chat.assistant.id} session={session} {...chat} onLeave={close} />
        ))}
        <p role="status">{remarks.join(' ')}</p>
      </div>
    </dialog>
  )
}
