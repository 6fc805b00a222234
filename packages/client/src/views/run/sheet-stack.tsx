import { useStore } from '@nanostores/preact'
import type { Chat } from '../../state/chat.ts'
import { IconButton } from '../parts/icon.tsx'
import { lazyView } from '../parts/lazy.tsx'
import { useApp } from '../root.tsx'
import { StepSheet } from './step-sheet.tsx'

const RunView = lazyView(async () => (await import('./view/run-view.tsx')).RunView)

/** What lies over the messages: the Run view, and over that a step. */
export function SheetStack({ chat }: { chat: Chat }) {
  const range = useStore(chat.$runRange)
  const step = useStore(chat.$step)
  return (
    <>
      {range && <RunView chat={chat} range={range} />}
      {step && <StepSheet chat={chat} step={step} />}
    </>
  )
}

export function RunButton({ chat }: { chat: Chat }) {
  const { text } = useApp()
  const isShown = useStore(chat.$runRange) !== undefined
  const toggle = () => (isShown ? chat.showMessages() : chat.showRun('run'))
  return <IconButton icon="run" label={text.run} aria-pressed={isShown} onClick={toggle} />
}
