import { useStore } from '@nanostores/preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { useApp } from '../../root.tsx'

const PACE_MS = 1000

/** Follows `key` at most once a second, and not while the page is hidden: each change costs the main agent's thread. */
export function usePaced(key: string): string {
  const isVisible = useStore(useApp().app.page.$visible)
  const [paced, setPaced] = useState(key)
  const latest = useRef(key)
  latest.current = key
  const isDue = isVisible && key !== paced
  useEffect(() => {
    if (!isDue) return
    const timer = setTimeout(() => setPaced(latest.current), PACE_MS)
    return () => clearTimeout(timer)
  }, [isDue, paced])
  return paced
}
