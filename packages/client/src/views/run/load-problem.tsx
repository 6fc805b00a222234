import type { Problem } from '../../link/call.ts'
import { describeProblem } from '../../text/describe.ts'
import { useApp } from '../root.tsx'

export function LoadProblem({ problem }: { problem: Problem | undefined }) {
  const { text } = useApp()
  return problem ? <p class="sa-notice sa-error">{describeProblem(problem, text)}</p> : null
}
