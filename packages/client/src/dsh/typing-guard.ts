/**
 * DSH moves the focus to its composer unasked, as when the main agent asks a question. In the middle of a side question,
 * the rest of it and the Enter would go there, so the focus is taken back. The returned function lets the next move pass.
 */
export function guardTyping(signal: AbortSignal): () => void {
  let isMeant = true
  const on = <Type extends keyof DocumentEventMap>(type: Type, listener: (event: DocumentEventMap[Type]) => void) =>
    document.addEventListener(type, listener, { signal, capture: true, passive: true })
  const letGo = () => {
    isMeant = true
  }

  on('pointerdown', letGo)
  on('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
    isMeant = key === 'Tab' || ctrlKey || metaKey || altKey
  })
  on('input', () => {
    isMeant = false
  })
  on('focusin', ({ target, relatedTarget: left }) => {
    if (isMeant || !(target instanceof Element && target.closest('[data-composer-seat]'))) return
    if (left instanceof HTMLTextAreaElement && left.value && left.closest('.sa-chat'))
      queueMicrotask(() => left.focus())
  })
  return letGo
}
