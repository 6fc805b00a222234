import { useStore } from '@nanostores/preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'
import { useLapse } from '../parts/use-lapse.ts'
import { useApp } from '../root.tsx'

const SHOWN_MS = 6000

/** Says that the main draft has gained text, for when its composer is out of sight. */
export function AddedToMain({ chat }: { chat: Chat }) {
  const { app, text } = useApp()
  const count = useStore(chat.$addedUnseen)
  const [shown, setShown] = useLapse(SHOWN_MS)
  useLayoutEffect(() => setShown(count > 0), [count])
  return (
    <div aria-live="polite">
      {shown && <p class="sa-notice">{app.shell.mainComposer.isReplaced() ? text.addedBehind : text.addedToMain}</p>}
    </div>
  )
}
