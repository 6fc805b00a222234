import { useStore } from '@nanostores/preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { useApp } from '../root.tsx'

const TICK_MS = 10_000

/**
 * A key that changes whenever the disk is worth asking again: files also change while no agent runs. It stands still
 * while the page or the view that asks is hidden, and changes when they are back.
 */
export function useDiskTick(isShown = true): number {
  const isSeen = useStore(useApp().app.page.$visible) && isShown
  const wasSeen = useRef(isSeen)
  const [ticks, setTicks] = useState(0)
  useEffect(() => {
    const tick = () => setTicks((count) => count + 1)
    if (isSeen && !wasSeen.current) tick()
    wasSeen.current = isSeen
    if (!isSeen) return
    const timer = setInterval(tick, TICK_MS)
    addEventListener('focus', tick)
    return () => {
      clearInterval(timer)
      removeEventListener('focus', tick)
    }
  }, [isSeen])
  return ticks
}
