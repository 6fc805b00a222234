import { clipStart, oneLine } from '@side-assistant/progress'
import type { CallDetail, StepDetail } from '@side-assistant/protocol'
import type { ComponentChildren } from 'preact'
import { useContext, useState } from 'preact/hooks'
import { Diff } from '../parts/diff.tsx'
import { Icon, type IconName } from '../parts/icon.tsx'
import { lazyView } from '../parts/lazy.tsx'
import { memo } from '../parts/memo.ts'
import { useApp } from '../root.tsx'
import { ChatContext, cite } from './citations.tsx'

const HINT_CHARS = 80

export const Answer = lazyView(
  async () => (await import('./answer.tsx')).Answer,
  ({ text }) => <p style="white-space: pre-wrap">{text}</p>,
)

/** `original` is a main step that the user opened to read: it is unfolded, and its own words cite nothing. */
export const Step = memo(
  ({ step, live = false, original }: { step: StepDetail; live?: boolean; original?: boolean }) => {
    const { text } = useApp()
    const chat = useContext(ChatContext)
    const thinking = live && !step.text
    return (
      <>
        {step.reasoning && (
          <Fold
            icon="thought"
            open={original}
            title={text.reasoning}
            hint={oneLine(step.reasoning, HINT_CHARS, thinking ? clipStart : undefined)}
          >
            <p>{step.reasoning}</p>
          </Fold>
        )}
        {step.text && (
          <div class="sa-answer" data-answer-of={chat?.id}>
            <Answer text={step.text} streaming={live} decorate={original ? undefined : cite} />
          </div>
        )}
        {step.earlierCalls && <p>{text.earlierCalls(step.earlierCalls)}</p>}
        {step.calls.map((call, index) => (
          <Call key={index} call={call} open={original} />
        ))}
      </>
    )
  },
)

function Call({ call, open }: { call: CallDetail; open?: boolean }) {
  const { text } = useApp()
  const mark = call.state !== 'done' && (
    <span class="sa-mark" data-state={call.state} role="img" aria-label={text.callStates[call.state]} />
  )
  return (
    <Fold icon="tool" title={call.name} hint={call.summary} mark={mark} open={open}>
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
  hint?: string
  /** At first. */
  open?: boolean
  mark?: ComponentChildren
  children: ComponentChildren
}

/** What is folded away is not rendered: it can be long, and most of it is never opened. */
export function Fold({ icon, title, hint, mark, open: startsOpen = false, children }: FoldProps) {
  const [open, setOpen] = useState(startsOpen)
  return (
    <details class="sa-fold" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="sa-line">
        <Icon name={open ? 'chevron' : icon} />
        <b>{title}</b> {hint && <span class="sa-clip">{hint}</span>}
        {mark}
      </summary>
      {open && children}
    </details>
  )
}
