import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { IconButton } from '../parts/icon.tsx'

interface SheetProps {
  title: string
  back: string
  onClose(): void
  /** At the end of the first line. */
  tools?: ComponentChildren
  children: ComponentChildren
}

/** Lies over the messages, so that their place is kept. */
export function Sheet({ title, back, onClose, tools, children }: SheetProps) {
  const ref = useRef<HTMLElement>(null)
  useLayoutEffect(() => ref.current?.focus(), [])
  return (
    <section
      ref={ref}
      class="sa-sheet"
      aria-label={title}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div class="sa-line sa-sheet-head">
        <IconButton icon="back" label={back} onClick={onClose} />
        <b>{title}</b>
        {tools}
      </div>
      {children}
    </section>
  )
}
