import { Markdown } from '@side-assistant/markdown'
import { clipStart, oneLine } from '@side-assistant/progress'
import type { CallDetail, StepDetail } from '@side-assistant/protocol'
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { Diff } from '../parts/diff.tsx'
import { Icon, type IconName } from '../parts/icon.tsx'
import { memo } from '../parts/memo.ts'
import { useApp } from '../root.tsx'

const HINT_CHARS = 80

export const Step = memo(({ step, live }: { step: StepDetail; live: boolean }) => {
  const { text } = useApp()
  const thinking = live && !step.text
  return (
    <>
      {step.reasoning && (
        <Fold
          icon="thought"
          title={text.reasoning}
          hint={oneLine(step.reasoning, HINT_CHARS, thinking ? clipStart : undefined)}
        >
          <p>{step.reasoning}</p>
        </Fold>
      )}
      {step.text && (
        <div class="sa-answer">
          <Markdown text={step.text} streaming={live} labels={text} />
        </div>
      )}
      {step.calls.map((call, index) => (
        <Call key={index} call={call} />
      ))}
    </>
  )
})

function Call({ call }: { call: CallDetail }) {
  const { text } = useApp()
  const mark = call.state !== 'done' && (
    <span class="sa-mark" data-state={call.state} role="img" aria-label={text.callStates[call.state]} />
  )
  return (
    <Fold icon="tool" title={call.name} hint={call.summary} mark={mark}>
      <pre>{call.input}</pre>
      {call.diffs?.map((hunk, index) => (
        <Diff key={index} hunk={hunk} />
      ))}
      {!call.diffs && call.output && <pre class={call.state === 'failed' ? 'sa-error' : undefined}>{call.output}</pre>}
    </Fold>
  )
}

interface FoldProps {
  icon: IconName
  title: string
  hint: string
  mark?: ComponentChildren
  children: ComponentChildren
}

/** What is folded away is not rendered: it can be long, and most of it is never opened. */
function Fold({ icon, title, hint, mark, children }: FoldProps) {
  const [open, setOpen] = useState(false)
  return (
    <details class="sa-fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="sa-line">
        <Icon name={open ? 'chevron' : icon} />
        <b>{title}</b> <span class="sa-clip">{hint}</span>
        {mark}
      </summary>
      {open && children}
    </details>
  )
}
