import { useStore } from '@nanostores/preact'
import type { ChangedFileRow } from '@side-assistant/protocol'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { call, type Problem } from '../../link/call.ts'
import type { Chat } from '../../state/chat.ts'
import { describeProblem } from '../../text/describe.ts'
import { Fold, Step } from '../chat/step.tsx'
import { Diff } from '../parts/diff.tsx'
import { IconButton } from '../parts/icon.tsx'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'
import { StepLink } from './citations.tsx'

/** A main step, or the changed files, laid over the chat so that its place is kept. */
export function Sheet({ chat, shows }: { chat: Chat; shows: number | 'files' }) {
  const { text } = useApp()
  const ref = useRef<HTMLElement>(null)
  const title = shows === 'files' ? text.changedFiles : text.step(shows)
  useLayoutEffect(() => ref.current?.focus(), [])
  function close() {
    chat.$sheet.set(undefined)
    chat.focus()
  }
  return (
    <section
      ref={ref}
      class="sa-sheet"
      aria-label={title}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <div class="sa-line sa-sheet-head">
        <IconButton icon="back" label={text.backToChat} onClick={close} />
        <b>{title}</b>
      </div>
      <div class="sa-exchange">{shows === 'files' ? <Files chat={chat} /> : <MainStep chat={chat} step={shows} />}</div>
    </section>
  )
}

function Failed({ problem }: { problem: Problem | undefined }) {
  const { text } = useApp()
  return problem ? <p class="sa-notice sa-error">{describeProblem(problem, text)}</p> : null
}

function MainStep({ chat: { session }, step }: { chat: Chat; step: number }) {
  const isDone = (useStore(session.$run)?.finishedSteps ?? 0) >= step
  const { value, problem } = useLoaded(() => call('step', { session: session.id, step }), [isDone])
  if (!value) return <Failed problem={problem} />
  return (
    <>
      {value.prompts.map((prompt, index) => (
        <p key={index} class="sa-question">
          {prompt}
        </p>
      ))}
      <Step step={value} original />
    </>
  )
}

function Files({ chat: { session } }: { chat: Chat }) {
  const { text } = useApp()
  const steps = useStore(session.$run)?.finishedSteps
  const { value, problem } = useLoaded(() => call('changedFiles', { session: session.id }), [steps])
  return (
    <>
      <Failed problem={problem} />
      {value?.map((file) => (
        <Fold key={file.path} icon="file" title={file.path} hint={text.steps(file.steps)}>
          <Changes session={session.id} file={file} />
        </Fold>
      ))}
      <small>{text.shellEdits}</small>
    </>
  )
}

function Changes({ session, file: { path, steps } }: { session: string; file: ChangedFileRow }) {
  const { text } = useApp()
  const { value, problem } = useLoaded(() => call('fileChanges', { session, path }), [steps.length])
  if (!value) return <Failed problem={problem} />
  return value.flatMap(({ step, hunks }) => [
    <p key={step}>
      <StepLink step={step}>{text.step(step)}</StepLink>
    </p>,
    ...hunks.map((hunk, index) => <Diff key={`${step}.${index}`} hunk={hunk} />),
  ])
}
