import type { FileCandidate } from '@side-assistant/protocol'
import { useState } from 'preact/hooks'
import { call } from '../../link/call.ts'
import type { Chat } from '../../state/chat.ts'
import { keepFocus } from '../parts/icon.tsx'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'

const MENTION = /(?<![\w@.])@([^\s@"]{0,200})$/
const SHOWN = 8

/** Completes `@` with the workspace's files. The mention is plain text. */
export function useMentions(chat: Chat, getInput: () => HTMLTextAreaElement | null) {
  const { text } = useApp()
  const [query, setQuery] = useState<string>()
  const [position, setPosition] = useState(0)
  const session = chat.session.id
  const { value } = useLoaded(() => (query === undefined ? undefined : call('files', { session, query })), [query])
  const candidates = query === undefined ? [] : (value ?? []).slice(0, SHOWN)
  const active = candidates.at(position % candidates.length)
  const idOf = (candidate: FileCandidate) => `sa-file-${chat.id}-${candidates.indexOf(candidate)}`

  /** Call it whenever the text or the caret has moved. */
  function follow() {
    const input = getInput()
    setQuery(MENTION.exec(input?.value.slice(Math.max(input.selectionStart - 300, 0), input.selectionStart) ?? '')?.[1])
    setPosition(0)
  }

  function pick({ path, kind }: FileCandidate) {
    const input = getInput()
    if (!input || query === undefined) return
    const mention = /\s/.test(path) ? `"${path}" ` : path + (kind === 'directory' ? '/' : ' ')
    input.setRangeText(mention, input.selectionStart - query.length, input.selectionStart, 'end')
    chat.session.drafts.set(chat.id, input.value)
    follow()
  }

  /** Whether the list took the key. */
  function onKeyDown(event: KeyboardEvent): boolean {
    if (!active || event.shiftKey) return false
    if (event.key === 'Enter' || event.key === 'Tab') pick(active)
    else if (event.key === 'Escape') setQuery(undefined)
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp')
      setPosition(position + (event.key === 'ArrowUp' ? -1 : 1))
    else {
      if (/^(?:Arrow|Home|End)/.test(event.key)) setQuery(undefined)
      return false
    }
    event.preventDefault()
    return true
  }

  const list = active && (
    <div class="sa-menu sa-mentions" role="listbox" aria-label={text.files}>
      {candidates.map((candidate) => (
        <button
          key={candidate.path}
          id={idOf(candidate)}
          type="button"
          role="option"
          class="sa-item"
          tabIndex={-1}
          aria-selected={candidate === active}
          onMouseDown={keepFocus}
          onClick={() => pick(candidate)}
        >
          <span class="sa-clip">{candidate.path + (candidate.kind === 'directory' ? '/' : '')}</span>
        </button>
      ))}
    </div>
  )
  return { list, activeId: active && idOf(active), follow, close: () => setQuery(undefined), onKeyDown }
}
