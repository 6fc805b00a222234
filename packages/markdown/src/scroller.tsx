import { type ComponentChildren, h } from 'preact'
import { useEffect, useRef } from 'preact/hooks'

const ROUNDING_PIXELS = 1

function markEdges(scroller: HTMLElement): void {
  const { scrollLeft, scrollWidth, clientWidth } = scroller
  scroller.toggleAttribute('data-more-left', scrollLeft > ROUNDING_PIXELS)
  scroller.toggleAttribute('data-more-right', scrollWidth - clientWidth - scrollLeft > ROUNDING_PIXELS)
  // A keyboard can only scroll what it can focus.
  scroller.tabIndex = scrollWidth > clientWidth ? 0 : -1
}

/** Marks each side on which there is more to see, since most systems hide a scrollbar at rest. */
export function Scroller({ as, inline, children }: { as: string; inline?: boolean; children: ComponentChildren }) {
  const ref = useRef<HTMLElement>(null)
  useEffect(() => {
    const scroller = ref.current
    if (!scroller) return
    const observer = new ResizeObserver(() => markEdges(scroller))
    for (const element of [scroller, ...scroller.children]) observer.observe(element)
    return () => observer.disconnect()
  }, [])
  const onScroll = () => ref.current && markEdges(ref.current)
  return h(as, { class: 'sa-md-scroller', 'data-inline': inline || undefined, ref, onScroll }, children)
}
