import { useEffect, useState } from 'preact/hooks'

/** A flag that goes back to false by itself. */
export function useLapse(milliseconds: number): [boolean, (raised: boolean) => void] {
  const [raised, setRaised] = useState(false)
  useEffect(() => {
    if (!raised) return
    const timer = setTimeout(() => setRaised(false), milliseconds)
    return () => clearTimeout(timer)
  }, [raised, milliseconds])
  return [raised, setRaised]
}
