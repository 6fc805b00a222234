import { useStore } from '@nanostores/preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { call } from '../../link/call.ts'
import type { Chat } from '../../state/chat.ts'
import { IconButton } from '../parts/icon.tsx'
import { useLoaded } from '../parts/use-loaded.ts'
import { UserText } from '../parts/user-text.tsx'
import { useApp } from '../root.tsx'
import { Step } from '../step/step.tsx'
import { LoadProblem } from './load-problem.tsx'
import { Sheet } from './sheet.tsx'

/** A main step as it happened, with a way to its neighbours. */
export function StepSheet({ chat, step }: { chat: Chat; step: number }) {
  const { text } = useApp()
  const steps = useStore(chat.session.$steps)
  const isOverRun = useStore(chat.$runRange) !== undefined
  const [opener] = useState(document.activeElement)
  const body = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (body.current?.parentElement) body.current.parentElement.scrollTop = 0
  }, [step])

  function close() {
    const run = body.current?.parentElement?.previousElementSibling
    // The row that led here may have left since.
    const target = opener?.isConnected && opener !== document.body ? opener : run
    chat.$step.set(undefined)
    // It can take the focus only once the render that uncovers it has run.
    if (isOverRun && target instanceof HTMLElement) queueMicrotask(() => target.focus({ preventScroll: true }))
    else chat.focus()
  }
  // Not disabled at the ends, where a button would lose the focus, and Esc with it.
  const moveBy = (by: number) => () => chat.$step.set(Math.min(Math.max(step + by, 1), steps))
  const range = { from: step, to: step }
  const tools = (
    <>
      <IconButton icon="chevronUp" label={text.previousStep} aria-disabled={step <= 1} onClick={moveBy(-1)} />
      <IconButton icon="chevron" label={text.nextStep} aria-disabled={step >= steps} onClick={moveBy(1)} />
      <IconButton
        icon="ask"
        label={text.askAbout}
        onClick={() => chat.askAbout({ kind: 'steps', ...range }, text.askSteps(range))}
      />
    </>
  )
  return (
    <Sheet title={text.step(step)} back={isOverRun ? text.backToRun : text.backToChat} onClose={close} tools={tools}>
      <div class="sa-exchange" ref={body}>
        <MainStep key={step} chat={chat} step={step} />
      </div>
    </Sheet>
  )
}

function MainStep({ chat: { session }, step }: { chat: Chat; step: number }) {
  const isDone = (useStore(session.$run)?.finishedSteps ?? 0) >= step
  const { value, problem } = useLoaded(() => call('step', { session: session.id, step }), [isDone])
  if (!value) return <LoadProblem problem={problem} />
  return (
    <>
      {value.prompts.map((prompt, index) => (
        <UserText key={index}>{prompt}</UserText>
      ))}
      <Step step={value} original />
    </>
  )
}
