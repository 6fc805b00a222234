import type { SubagentRow } from '@side-assistant/protocol'
import { useApp } from '../root.tsx'
import { StepLink } from '../step/citations.tsx'

const MARKS = { running: 'running', finished: 'done', failed: 'failed', stopped: 'failed', inherited: 'done' } as const

/** A row of the strip: its task, its state, and its latest step while it works or else its report. */
export function Subagent({ row }: { row: SubagentRow }) {
  const { text } = useApp()
  const { step, title, task, state, latest, report } = row
  return (
    <li class="sa-call" data-state={MARKS[state]}>
      <div class="sa-line">
        <span class="sa-mark" data-state={MARKS[state]} role="img" aria-label={text.subagentStates[state]} />
        <b>
          <StepLink step={step}>{text.subagent}</StepLink>
        </b>{' '}
        <span class="sa-clip" title={task}>
          {title || task}
        </span>
      </div>
      <div class="sa-clip" title={report}>
        {text.subagentStates[state]}
        {(state === 'running' ? latest : (report ?? latest))?.replace(/^/, ' · ')}
      </div>
    </li>
  )
}
