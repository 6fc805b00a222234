import type { FileCandidate } from '@side-assistant/protocol'
import { useState } from 'preact/hooks'
import { call } from '../../link/call.ts'
import type { Chat } from '../../state/chat.ts'
import { keepFocus } from '../parts/icon.tsx'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'

const MENTION = /(?<![\w@.])@([^\s@"]{0,200})$/
const SHOWN = 8

const labelOf = ({ path, kind }: FileCandidate) => (kind === 'directory' ? `${path}/` : path)

/** The list for an earlier query shows until the next has come, but Enter must not pick what no longer fits. */
function hasInOrder(path: string, query: string): boolean {
  let from = 0
  return [...query.toLowerCase()].every((letter) => {
    from = path.toLowerCase().indexOf(letter, from) + 1
    return from > 0
  })
}

/** The name leads, so that only its folder is ever cut off. */
function Candidate({ label }: { label: string }) {
  const start = label.lastIndexOf('/', label.length - 2) + 1
  return (
    <>
      <span class="sa-file-name">{label.slice(start)}</span>{' '}
      <span class="sa-clip sa-quiet">
        <bdi>{label.slice(0, Math.max(start - 1, 0))}</bdi>
      </span>
    </>
  )
}

/** Completes `@` with the workspace's files. The mention is plain text. */
export function useMentions(chat: Chat, getInput: () => HTMLTextAreaElement | null) {
  const { text } = useApp()
  const [query, setQuery] = useState<string>()
  const [position, setPosition] = useState(0)
  const session = chat.session.id
  const find = async (query: string) => ({ query, files: await call('files', { session, query }) })
  const { value } = useLoaded(() => (query === undefined ? undefined : find(query)), [query])
  const isTyped = (candidate: FileCandidate) => query === candidate.path || query === labelOf(candidate)
  const candidates = (value?.files ?? [])
    .filter((candidate) => query !== undefined && (query === value?.query || hasInOrder(labelOf(candidate), query)))
    .sort((a, b) => Number(isTyped(b)) - Number(isTyped(a)))
    .slice(0, SHOWN)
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
    // With nothing left to complete, Enter sends.
    if (!active || event.shiftKey || (event.key === 'Enter' && isTyped(active))) return false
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
          title={labelOf(candidate)}
          aria-selected={candidate === active}
          onMouseDown={keepFocus}
          onClick={() => pick(candidate)}
        >
          <Candidate label={labelOf(candidate)} />
        </button>
      ))}
    </div>
  )
  return { list, activeId: active && idOf(active), follow, close: () => setQuery(undefined), onKeyDown }
}
