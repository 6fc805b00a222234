import { useState } from 'preact/hooks'
import { type Problem, problemOf } from '../../link/call.ts'
import { describeProblem } from '../../text/describe.ts'
import { useApp } from '../root.tsx'

/** Runs a row's action, and gives what the row has to say if that failed. */
export function useRowAction() {
  const { text } = useApp()
  const [problem, setProblem] = useState<Problem>()
  const run = (action: Promise<void>) => {
    setProblem(undefined)
    action.catch((error) => setProblem(problemOf(error)))
  }
  const notice = problem && (
    <p class="sa-row-problem sa-error" aria-live="assertive">
      {describeProblem(problem, text)}
    </p>
  )
  return [run, notice] as const
}
