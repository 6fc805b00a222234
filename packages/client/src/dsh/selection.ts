import { atom, type StoreValue } from 'nanostores'
import type { Shell } from '../shell.ts'

type Selected = StoreValue<Shell['$selection']>

const around = (node: Node | null, selector: string) =>
  (node instanceof Element ? node : node?.parentElement)?.closest<HTMLElement>(selector)

/** A question or plan that waits takes the composer's place. DSH 0.2 shows the whole plan in its sidebar. */
const QUOTABLE_ELSEWHERE = '[data-question-key], [data-plan-review-key], [data-plan-preview], [data-answer-of]'

const isQuotable = (node: Node | null) =>
  Boolean(
    around(node, QUOTABLE_ELSEWHERE) ??
      (around(node, '[data-conversation-scroll]') && !around(node, '[data-composer-seat]')),
  )

function readSelection(): Selected {
  const selection = getSelection()
  if (!selection || selection.isCollapsed || !isQuotable(selection.anchorNode)) return undefined
  const end = [...selection.getRangeAt(0).getClientRects()].findLast(({ width }) => width > 0)
  if (!end || !selection.toString().trim()) return undefined
  // DSH 0.2 also shows other sessions' conversations, in its sidebar.
  const session = around(selection.anchorNode, '[data-conversation-session]')?.dataset.conversationSession
  const assistant = around(selection.anchorNode, '[data-answer-of]')?.dataset.answerOf
  return { session, assistant, x: end.right, y: end.bottom }
}

/** Empty while the pointer is still selecting, so that nothing appears under it. */
export function followSelection(signal: AbortSignal): Shell['$selection'] {
  const $selection = atom<Selected>()
  let dragging = false
  const on = (type: string, listener: (event: Event) => void) =>
    document.addEventListener(type, listener, { signal, capture: true, passive: true })
  const update = () => $selection.set(dragging ? undefined : readSelection())

  on('pointerdown', ({ target }) => {
    dragging = target instanceof Node && isQuotable(target)
  })
  for (const type of ['pointerup', 'pointercancel']) {
    on(type, () => {
      dragging = false
      update()
    })
  }
  on('selectionchange', update)
  on('scroll', () => $selection.get() && update())
  return $selection
}
