import { useStore } from '@nanostores/preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'
import type { Assistant } from '../../state/roster.ts'
import { IconButton, keepFocus } from '../parts/icon.tsx'
import { isComposing } from '../parts/keys.ts'
import { useApp } from '../root.tsx'
import { ModelPicker } from './model-picker.tsx'

/** Safari ends a composition just before the Enter that confirmed it. DSH's own composer allows as long. */
const AFTER_COMPOSITION_MS = 10

export function Composer({ chat, assistant }: { chat: Chat; assistant: Assistant }) {
  const { app, text } = useApp()
  const { drafts } = chat.session
  const draft = useStore(drafts.$all)[chat.id] ?? ''
  const input = useRef<HTMLTextAreaElement>(null)
  const composedAt = useRef(Number.NEGATIVE_INFINITY)
  const hasText = /\S/.test(draft)

  useLayoutEffect(
    () =>
      app.$wantsFocus.subscribe((id) => {
        if (id !== chat.id) return
        input.current?.focus()
        app.$wantsFocus.set(undefined)
      }),
    [app, chat],
  )

  function onCompositionEnd({ timeStamp }: Event) {
    composedAt.current = timeStamp
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return
    event.preventDefault()
    if (event.timeStamp - composedAt.current > AFTER_COMPOSITION_MS) chat.sendDraft()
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
        {/* The box takes its height from a hidden copy of the draft, so typing measures nothing. */}
        <div class="sa-grow" data-draft={draft}>
          <textarea
            ref={input}
            rows={1}
            value={draft}
            aria-label={text.ask}
            placeholder={text.ask}
            onInput={({ currentTarget }) => drafts.set(chat.id, currentTarget.value || undefined)}
            onKeyDown={onKeyDown}
            onCompositionEnd={onCompositionEnd}
          />
        </div>
        <div class="sa-controls">
          <ModelPicker chat={chat} assistant={assistant} />
          {assistant.answering && (
            <IconButton class="sa-primary" icon="stop" label={text.stop} onMouseDown={keepFocus} onClick={chat.stop} />
          )}
          {(hasText || !assistant.answering) && (
            <IconButton
              class="sa-primary"
              icon="send"
              label={text.send}
              disabled={!hasText}
              onMouseDown={keepFocus}
              onClick={chat.sendDraft}
            />
          )}
        </div>
      </div>
    </>
  )
}
