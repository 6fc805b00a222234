import { useStore } from '@nanostores/preact'
import { useRef, useState } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'
import type { Assistant } from '../../state/roster.ts'
import { IconButton, keepFocus } from '../parts/icon.tsx'
import { isComposing } from '../parts/keys.ts'
import { useApp } from '../root.tsx'
import { AttachButton, DraftFiles } from './attachments.tsx'
import { useMentions } from './mentions.tsx'
import { FullToolsSwitch, ModeLine } from './mode.tsx'
import { ModelPicker } from './model-picker.tsx'
import { useWantedFocus } from './use-wanted-focus.ts'

/** Safari ends a composition just before the Enter that confirmed it. DSH's own composer allows as long. */
const AFTER_COMPOSITION_MS = 10

export function Composer({ chat, assistant }: { chat: Chat; assistant: Assistant }) {
  const { text } = useApp()
  const { drafts } = chat.session
  const draft = useStore(drafts.$all)[chat.id] ?? ''
  const input = useRef<HTMLTextAreaElement>(null)
  const composedAt = useRef(Number.NEGATIVE_INFINITY)
  const hasFiles = chat.id in useStore(chat.session.attached.$all)
  const canSend = hasFiles || /\S/.test(draft)
  const mentions = useMentions(chat, () => input.current)
  const [visits, setVisits] = useState(0)

  useWantedFocus(chat.id, input)

  /** Until it has a model of its own it gets the main session's, which the user may just have changed. */
  function onFocus() {
    if (!assistant.model) setVisits(visits + 1)
  }

  function onCompositionEnd({ timeStamp }: Event) {
    composedAt.current = timeStamp
  }

  function onKeyDown(event: KeyboardEvent) {
    // Ctrl+Alt+Enter is the host's key for a fullscreen sidebar.
    if (event.altKey && (event.ctrlKey || event.metaKey)) return
    const confirmsComposition = event.timeStamp - composedAt.current <= AFTER_COMPOSITION_MS
    if (isComposing(event) || (!confirmsComposition && mentions.onKeyDown(event))) return
    if (event.key !== 'Enter' || event.shiftKey) return
    event.preventDefault()
    // An Enter that picked a file to mention may still be down.
    if (confirmsComposition || event.repeat) return
    mentions.close()
    chat.sendDraft()
  }

  function onInput() {
    drafts.set(chat.id, input.current?.value || undefined)
    mentions.follow()
  }

  /** Text copied from a word processor comes with a picture of itself, which nobody means to attach. */
  function onPaste(event: ClipboardEvent) {
    const { files = [], types = [] as readonly string[] } = event.clipboardData ?? {}
    if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return
    event.preventDefault()
    chat.attach([...files])
  }

  return (
    <>
      <div class="sa-cards">
        {text.quickQuestions.map((question) => (
          <button
            key={question}
            type="button"
            class="sa-pill"
            onMouseDown={keepFocus}
            onClick={() => chat.ask(question)}
          >
            {question}
          </button>
        ))}
      </div>
      <div class="sa-composer">
        {mentions.list}
        <DraftFiles chat={chat} />
        {/* The box takes its height from a hidden copy of the draft, so typing measures nothing. */}
        <div class="sa-grow" data-draft={draft}>
          <textarea
            ref={input}
            rows={1}
            value={draft}
            aria-label={text.ask}
            placeholder={text.ask}
            aria-activedescendant={mentions.activeId}
            onInput={onInput}
            onPaste={onPaste}
            onFocus={onFocus}
            onBlur={mentions.close}
            onClick={mentions.close}
            onKeyDown={onKeyDown}
            onCompositionEnd={onCompositionEnd}
          />
        </div>
        <div class="sa-controls">
          <AttachButton chat={chat} />
          <FullToolsSwitch chat={chat} assistant={assistant} />
          <ModelPicker chat={chat} assistant={assistant} visits={visits} />
          {assistant.answering && (
            <IconButton class="sa-primary" icon="stop" label={text.stop} onMouseDown={keepFocus} onClick={chat.stop} />
          )}
          {(canSend || !assistant.answering) && (
            <IconButton
              class="sa-primary"
              icon="send"
              label={text.send}
              disabled={!canSend}
              onMouseDown={keepFocus}
              onClick={chat.sendDraft}
            />
          )}
        </div>
      </div>
      <ModeLine chat={chat} assistant={assistant} />
    </>
  )
}
