import { COVERING } from './sidebar-selectors.ts'

const isIn = (selector: string, target: EventTarget | null): target is HTMLElement =>
  target instanceof HTMLElement && target.closest(selector) !== null

/** The main composer, or the question or approval that has its place. */
const SEAT = '[data-composer-seat]'

/** Whether what is typed now would go to the main agent unseen, under a fullscreen sidebar. */
export const hasHiddenFocus = () => isIn(SEAT, document.activeElement) && document.querySelector(COVERING) !== null

/**
 * DSH moves the focus to its composer unasked: when a session shows, and when the main agent asks a question. A side
 * question and its Enter would go there, so the focus is taken back. The returned function lets the next move pass.
 */
export function guardTyping(isReplaced: () => boolean, signal: AbortSignal): () => void {
  let user: 'leaving' | 'pointing' | 'resting' | 'typing' = 'resting'
  /** A screen reader moves the focus with no key or press, so only a field's first try is taken for DSH's. */
  const tried = new WeakSet<HTMLElement>()
  const on = <Type extends keyof DocumentEventMap>(type: Type, listener: (event: DocumentEventMap[Type]) => void) =>
    document.addEventListener(type, listener, { signal, capture: true, passive: true })

  function rightfulOwner(target: HTMLElement, left: EventTarget | null) {
    const isNewQuestion = isReplaced() && !tried.has(target)
    tried.add(target)
    if (user === 'leaving') return undefined
    const chat = isIn('.sa-chat', left) ? left : undefined
    if (hasHiddenFocus()) return chat ?? document.querySelector<HTMLElement>(`${COVERING} .sa-composer textarea`)
    const isMidSentence = user === 'typing' && chat instanceof HTMLTextAreaElement && chat.value
    return isMidSentence || (isNewQuestion && user !== 'pointing') ? chat : undefined
  }

  on('pointerdown', ({ target }) => {
    user = target instanceof Element && target.closest('.sa-chat') ? 'resting' : 'pointing'
  })
  on('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
    if (key === 'Tab') user = 'leaving'
    else user = ctrlKey || metaKey || altKey ? 'resting' : 'typing'
  })
  on('input', () => {
    user = 'typing'
  })
  on('focusin', ({ target, relatedTarget }) => {
    const owner = isIn(SEAT, target) && rightfulOwner(target, relatedTarget)
    if (owner) queueMicrotask(() => owner.focus())
    if (user !== 'typing' && isIn('.sa-chat', target)) user = 'resting'
  })
  return () => {
    user = 'leaving'
  }
}
