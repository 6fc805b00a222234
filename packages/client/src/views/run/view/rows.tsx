import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Chat } from '../../../state/chat.ts'
import { IconButton } from '../../parts/icon.tsx'
import { useApp } from '../../root.tsx'
import { factsOf, type Row, type Section } from './sections.ts'
import { wordsFor } from './words.ts'

/** Lists that are short by nature show whole. Of the others, the latest few and those that are open. */
const SHOWN: { [Name in Section['name']]?: number } = { standing: Infinity, outline: Infinity, todos: 12 }
const USUALLY_SHOWN = 5

export function Group({ title, count, children }: { title: string; count?: number; children: ComponentChildren }) {
  return (
    <section class="sa-run-group" aria-label={title} tabIndex={-1}>
      <h3>
        {title} {count ? <span>{count}</span> : null}
      </h3>
      {children}
    </section>
  )
}

/** It goes away when pressed, so its group takes the focus. */
export function ShowAll({ label, onShow }: { label: string; onShow(): void }) {
  const ref = useRef<HTMLButtonElement>(null)
  function show() {
    ref.current?.parentElement?.focus({ preventScroll: true })
    onShow()
  }
  return (
    <button ref={ref} type="button" class="sa-run-more" onClick={show}>
      {label}
    </button>
  )
}

export function Rows({ chat, section: { name, rows, total } }: { chat: Chat; section: Section }) {
  const words = wordsFor(useApp().text)
  const [isWhole, setWhole] = useState(false)
  const first = isWhole ? 0 : Math.max(rows.length - (SHOWN[name] ?? USUALLY_SHOWN), 0)
  const unlisted = total - rows.length
  const isShown = ({ isOpen }: Row, index: number) => isOpen || index >= first
  const folded = rows.length - rows.filter(isShown).length
  return (
    <Group title={words.sections[name]} count={name === 'standing' || name === 'outline' ? undefined : total}>
      {folded > 0 && <ShowAll label={words.showEarlier(folded)} onShow={() => setWhole(true)} />}
      {folded === 0 && unlisted > 0 && <small>{words.notListed(unlisted)}</small>}
      <ol>
        {rows.map((row, index) => isShown(row, index) && <RowView key={unlisted + index} chat={chat} row={row} />)}
      </ol>
    </Group>
  )
}

/** A row can leave as the run goes on. Its focus would then fall to the page, where Esc is DSH's key. */
export function Item({ children }: { children: ComponentChildren }) {
  const ref = useRef<HTMLLIElement>(null)
  useLayoutEffect(() => {
    const item = ref.current
    return () => {
      if (item?.contains(document.activeElement)) item.closest<HTMLElement>('.sa-sheet')?.focus({ preventScroll: true })
    }
  }, [])
  return (
    <li class="sa-entry" ref={ref}>
      {children}
    </li>
  )
}

function RowView({ chat, row }: { chat: Chat; row: Row }) {
  const { steps, title, isCode, isUncut, state, question } = row
  const { text } = useApp()
  const ask = () => (steps ? chat.askAbout({ kind: 'steps', ...steps }, question) : chat.ask(question))
  const Title = isCode ? 'code' : 'span'
  return (
    <Item>
      <button type="button" class="sa-entry-main" onClick={steps ? () => chat.$step.set(steps.from) : ask}>
        {state && <span class="sa-mark" data-state={state} />}
        <Title class="sa-entry-title" data-uncut={isUncut}>
          {title}
        </Title>{' '}
        <small>{factsOf(row, wordsFor(text))}</small>
      </button>
      <IconButton icon="ask" label={text.askAbout} aria-description={title} onClick={ask} />
    </Item>
  )
}
