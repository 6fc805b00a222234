import { useStore } from '@nanostores/preact'
import { useEffect, useState } from 'preact/hooks'
import { useApp } from '../root.tsx'

const TICK_MS = 10_000

/** A key that changes whenever the disk is worth asking again: files also change while no agent runs. */
export function useDiskTick(): string {
  const visible = useStore(useApp().app.page.$visible)
  const [ticks, setTicks] = useState(0)
  useEffect(() => {
    if (!visible) return
    const tick = () => setTicks((count) => count + 1)
    const timer = setInterval(tick, TICK_MS)
    addEventListener('focus', tick)
    return () => {
      clearInterval(timer)
      removeEventListener('focus', tick)
    }
  }, [visible])
  return `${visible} ${ticks}`
}
