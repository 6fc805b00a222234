import { useEffect, useState } from 'preact/hooks'
import { type Problem, problemOf } from '../../link/call.ts'

/** Loads again when `keys` change, showing the earlier value meanwhile. A reply that was overtaken is dropped. */
export function useLoaded<Value>(load: () => Promise<Value> | undefined, keys: unknown[]) {
  const [state, setState] = useState<{ value?: Value; problem?: Problem }>({})
  useEffect(() => {
    let isCurrent = true
    Promise.resolve(load()).then(
      (value) => isCurrent && setState({ value }),
      (error) => isCurrent && setState({ problem: problemOf(error) }),
    )
    return () => {
      isCurrent = false
    }
  }, keys)
  return state
}
