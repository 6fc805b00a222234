import { useStore } from '@nanostores/preact'
import type { Chat } from '../../state/chat.ts'
import { useApp } from '../root.tsx'

/** They never take the focus: an Enter meant for the composer must not allow anything. */
export function Approvals({ chat }: { chat: Chat }) {
  const { text } = useApp()
  return (
    <div aria-live="assertive" class="sa-approvals">
      {useStore(chat.$approvals)?.map(({ id, tool, input, reason, conflict }) => (
        <fieldset key={id} class="sa-card sa-approval" aria-label={text.approval(tool)}>
          <b>{text.approval(tool)}</b>
          <p>{conflict ? text.conflict : reason}</p>
          <pre>{input}</pre>
          <div class="sa-card-actions">
            <button type="button" class="sa-pill" onClick={() => chat.decide(id, false)}>
              {text.reject}
            </button>
            <button type="button" class="sa-pill sa-save" onClick={() => chat.decide(id, true)}>
              {text.allowOnce}
            </button>
          </div>
        </fieldset>
      ))}
    </div>
  )
}
