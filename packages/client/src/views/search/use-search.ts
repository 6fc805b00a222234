import type { ChatSearch } from '@side-assistant/protocol'
import { useEffect, useState } from 'preact/hooks'
import { call, type Problem, problemOf } from '../../link/call.ts'

const TYPING_PAUSE_MS = 200

interface Outcome {
  query: string
  found?: ChatSearch
  problem?: Problem
}

/** The last search that ended. Typing on or leaving calls off the one under way, on the host too. */
export function useSearch(session: string, query: string): Outcome {
  const [outcome, setOutcome] = useState<Outcome>({ query: '' })
  useEffect(() => {
    if (!query) return setOutcome({ query })
    const overtaken = new AbortController()
    const { signal } = overtaken
    const settle = (ended: Omit<Outcome, 'query'>) => signal.aborted || setOutcome({ query, ...ended })
    const search = () =>
      call('searchChats', { session, query }, { signal }).then(
        (found) => settle({ found }),
        (error) => settle({ problem: problemOf(error) }),
      )
    const timer = setTimeout(search, TYPING_PAUSE_MS)
    return () => {
      clearTimeout(timer)
      overtaken.abort()
    }
  }, [session, query])
  return outcome
}
