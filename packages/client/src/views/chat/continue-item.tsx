import { useState } from 'preact/hooks'
import { call } from '../../link/call.ts'
import type { Chat } from '../../state/chat.ts'
import type { Assistant } from '../../state/roster.ts'
import { MenuItem } from '../parts/menu.tsx'
import { useApp } from '../root.tsx'

/** A temporary chat's copy outlives it and is uploaded like any session, so that takes a second press. */
export function ContinueItem({ chat, assistant }: { chat: Chat; assistant: Assistant }) {
  const { app, text } = useApp()
  const [isWarned, setWarned] = useState(false)
  const warns = assistant.temporary && !isWarned

  async function continueChat() {
    const { session } = await call('continueChat', { assistant: chat.id })
    // The user may have gone elsewhere meanwhile.
    if (app.shell.$session.get() !== chat.session.id) return
    if (!(await app.shell.openSession(session))) throw new Error(text.continuedUnseen)
  }

  return (
    <>
      <MenuItem stay={warns} onPick={() => (warns ? setWarned(true) : chat.attempt(continueChat))}>
        {isWarned ? text.continueAnyway : text.continueChat}
      </MenuItem>
      {isWarned && (
        <p class="sa-row-problem sa-quiet" aria-live="assertive">
          {text.copyIsKept}
        </p>
      )}
    </>
  )
}
