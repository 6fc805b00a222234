import { useStore } from '@nanostores/preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'
import type { OutboxEntry } from '../../state/outbox.ts'
import { describeProblem } from '../../text/describe.ts'
import { IconButton, keepFocus } from '../parts/icon.tsx'
import { UserText } from '../parts/user-text.tsx'
import { useApp } from '../root.tsx'
import { useWantedExchange } from '../search/use-wanted-exchange.ts'
import { LocalFiles } from './attachments.tsx'
import { ExchangeView, Setback } from './exchange.tsx'
import { useReadingPlace } from './use-reading-place.ts'

/** Off screen, a turn has a guessed height until it has been drawn once. The true one would then move what follows. */
function layOutAbove(element: Element): void {
  for (let turn = element.previousElementSibling; turn instanceof HTMLElement; turn = turn.previousElementSibling) {
    const { style } = turn
    style.contentVisibility = 'visible'
    requestAnimationFrame(() => requestAnimationFrame(() => style.removeProperty('content-visibility')))
  }
}

export function Messages({ chat, temporary }: { chat: Chat; temporary?: boolean }) {
  const { text } = useApp()
  const view = useStore(chat.$view)
  const older = useStore(chat.older.$older)
  const pending = useStore(chat.$pending)
  const exchanges = [...older.exchanges, ...(view?.exchanges ?? [])]
  const { ref, away, holdAt, toEnd, onScroll } = useReadingPlace(chat, exchanges, older.from)
  const isNew = view !== undefined || chat.session.roster.creationOf(chat.id) !== undefined
  const anchor = useRef<{ element: Element; top: number } | undefined>(undefined)

  useWantedExchange(chat, ref, holdAt)

  // Browsers do not anchor a scroller that is at its very top, which is where older turns come in.
  useLayoutEffect(() => {
    const { element, top = 0 } = anchor.current ?? {}
    if (element && ref.current) {
      layOutAbove(element)
      ref.current.scrollTop += element.getBoundingClientRect().top - top
    }
    anchor.current = undefined
  }, [older.from])

  function loadOlder() {
    const element = ref.current?.querySelector('.sa-exchange')
    anchor.current = element ? { element, top: element.getBoundingClientRect().top } : undefined
    void chat.attempt(chat.older.loadMore)
  }

  function jump() {
    toEnd()
    chat.focus()
  }

  return (
    <div class="sa-messages">
      <div
        class="sa-scroll"
        ref={ref}
        onScroll={onScroll}
        role="log"
        aria-label={text.messages}
        aria-busy={exchanges.at(-1)?.state === 'answering'}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
        tabIndex={0}
      >
        <div class="sa-column">
          {older.from > 0 && (
            <button type="button" class="sa-pill sa-older" onMouseDown={keepFocus} onClick={loadOlder}>
              {text.older}
            </button>
          )}
          {exchanges.map((exchange) => (
            <ExchangeView
              key={exchange.id}
              chat={chat}
              exchange={exchange}
              isQueued={view?.queue.some(({ id }) => id === exchange.id)}
            />
          ))}
          {pending.map((entry) => (
            <Pending key={entry.question.id} chat={chat} entry={entry} />
          ))}
          {isNew && exchanges.length + pending.length === 0 && (
            <p class="sa-empty">{temporary ? text.temporaryGreeting : text.greeting}</p>
          )}
        </div>
      </div>
      {away && <IconButton class="sa-jump" icon="chevron" label={text.toEnd} onMouseDown={keepFocus} onClick={jump} />}
    </div>
  )
}

function Pending({ chat, entry }: { chat: Chat; entry: OutboxEntry }) {
  const { text } = useApp()
  return (
    <div class="sa-exchange">
      <LocalFiles attachments={entry.attachments} />
      <UserText>{entry.question.text}</UserText>
      {entry.problem && (
        <Setback title={text.notSent} cause={describeProblem(entry.problem, text)} onRetry={() => chat.resend(entry)}>
          <button type="button" class="sa-pill" onClick={() => chat.reclaim(entry)}>
            {text.edit}
          </button>
        </Setback>
      )}
    </div>
  )
}
