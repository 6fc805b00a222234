import { useEffect, useRef, useState } from 'preact/hooks'
import { type Problem, problemOf } from '../../link/call.ts'

/**
 * Loads again when `keys` change, showing the earlier value meanwhile. One request is under way at a time, so a run
 * whose steps outpace the host neither piles up work there nor keeps every reply from being shown. With a `problem`
 * there is no value, and `stale` is the last that there was.
 */
export function useLoaded<Value>(load: () => Promise<Value> | undefined, keys: unknown[]) {
  const [state, setState] = useState<{ value?: Value; problem?: Problem; stale?: Value }>({})
  const last = useRef<Promise<void>>(Promise.resolve())
  useEffect(() => {
    let isWanted = true
    last.current = last.current.then(async () => {
      try {
        if (isWanted) setState({ value: await load() })
      } catch (error) {
        setState(({ value, stale }) => ({ problem: problemOf(error), stale: value ?? stale }))
      }
    })
    return () => {
      isWanted = false
    }
  }, keys)
  return state
}
