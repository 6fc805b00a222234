import { useLayoutEffect, useRef, useState } from 'preact/hooks'

const NEAR_END_PIXELS = 24
const ROUNDING_PIXELS = 1

const distanceToEnd = ({ scrollHeight, scrollTop, clientHeight }: Element) => scrollHeight - scrollTop - clientHeight

/** Keeps a scroller, whose only child grows, at its end until the reader scrolls up. */
export function useFollow<Scroller extends HTMLElement>() {
  const ref = useRef<Scroller>(null)
  const position = useRef<{ following: boolean; top: number; held?(): number }>({ following: true, top: 0 }).current
  const [away, setAway] = useState(false)

  function setFollowing(following: boolean) {
    position.following = following
    setAway(!following)
  }

  /** Scrolls to `top`, and again whenever a size changes, until the reader scrolls. */
  function holdAt(top: () => number) {
    if (!ref.current) return
    position.held = top
    ref.current.scrollTop = top()
    position.top = ref.current.scrollTop
    setFollowing(distanceToEnd(ref.current) <= ROUNDING_PIXELS)
  }

  function toEnd() {
    position.held = undefined
    setFollowing(true)
    if (!ref.current) return
    ref.current.scrollTop = ref.current.scrollHeight
    position.top = ref.current.scrollTop
  }

  function onScroll() {
    if (!ref.current) return
    const { scrollTop } = ref.current
    const distance = distanceToEnd(ref.current)
    if (scrollTop !== position.top) position.held = undefined
    // Content that shrinks moves the scroller up too, but leaves it at the end.
    if (scrollTop < position.top) setFollowing(distance <= ROUNDING_PIXELS)
    else if (distance <= NEAR_END_PIXELS) setFollowing(true)
    position.top = scrollTop
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => (position.held ? holdAt(position.held) : position.following && toEnd()))
    for (const element of [ref.current, ref.current?.firstElementChild]) if (element) observer.observe(element)
    return () => observer.disconnect()
  }, [])

  return { ref, away, isFollowing: () => position.following, holdAt, toEnd, onScroll }
}
