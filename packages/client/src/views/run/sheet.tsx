import { useStore } from '@nanostores/preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { call } from '../../link/call.ts'
import type { Chat } from '../../state/chat.ts'
import { Step } from '../chat/step.tsx'
import { IconButton } from '../parts/icon.tsx'
import { useLoaded } from '../parts/use-loaded.ts'
import { UserText } from '../parts/user-text.tsx'
import { useApp } from '../root.tsx'
import { ChangedFiles } from './changed-files.tsx'
import { Failed } from './failed.tsx'

/** A main step, or the changed files, laid over the chat so that its place is kept. */
export function Sheet({ chat, shows }: { chat: Chat; shows: number | 'files' | 'files-away' }) {
  const { text } = useApp()
  const ref = useRef<HTMLElement>(null)
  const title = typeof shows === 'number' ? text.step(shows) : text.changedFiles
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
      <div class="sa-exchange">
        {typeof shows === 'number' ? (
          <MainStep chat={chat} step={shows} />
        ) : (
          <ChangedFiles chat={chat} startsAway={shows === 'files-away'} />
        )}
      </div>
    </section>
  )
}

function MainStep({ chat: { session }, step }: { chat: Chat; step: number }) {
  const isDone = (useStore(session.$run)?.finishedSteps ?? 0) >= step
  const { value, problem } = useLoaded(() => call('step', { session: session.id, step }), [isDone])
  if (!value) return <Failed problem={problem} />
  return (
    <>
      {value.prompts.map((prompt, index) => (
        <UserText key={index}>{prompt}</UserText>
      ))}
      <Step step={value} original />
    </>
  )
}
