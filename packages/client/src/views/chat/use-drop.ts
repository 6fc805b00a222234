import { useLayoutEffect, useRef, useState } from 'preact/hooks'

/**
 * Takes the files dropped on the chat, or on the dock around it. DSH's composer listens on the document and would take
 * them too, wherever they land. It also counts enters and leaves, so it must miss both alike.
 */
export function useDrop(onFiles: (files: File[]) => void) {
  const ref = useRef<HTMLDivElement>(null)
  const [isOver, setOver] = useState(false)

  useLayoutEffect(() => {
    const zone = ref.current?.closest<HTMLElement>('.sa-dock') ?? ref.current
    const life = new AbortController()
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      event.stopPropagation()
      const hasLeft = event.type === 'dragleave' && !zone?.contains(event.relatedTarget as Node | null)
      setOver(event.type !== 'drop' && !hasLeft)
      if (event.type !== 'drop') return
      onFiles([...event.dataTransfer.files])
      // Takes down the overlay that DSH raised while the drag crossed its page.
      dispatchEvent(new Event('dragend'))
    }
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      zone?.addEventListener(type, onDrag, { signal: life.signal })
    }
    return () => life.abort()
  }, [onFiles])

  return { ref, isOver }
}
