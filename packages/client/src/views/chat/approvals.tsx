import { useStore } from '@nanostores/preact'
import { UNCONFINED } from '@side-assistant/protocol'
import type { Chat } from '../../state/chat.ts'
import { Diff } from '../parts/diff.tsx'
import { useApp } from '../root.tsx'

/** They never take the focus: an Enter meant for the composer must not allow anything. */
export function Approvals({ chat }: { chat: Chat }) {
  const { text } = useApp()
  return (
    <div aria-live="assertive" class="sa-approvals">
      {useStore(chat.$approvals)?.map(({ id, tool, input, reason, concern, escalation, diffs }) => (
        <fieldset key={id} class="sa-card sa-approval" aria-label={text.approval(tool)}>
          <b>{text.approval(tool)}</b>
          {concern && <p>{text.concerns[concern]}</p>}
          {reason && <p>{reason}</p>}
          {escalation && (
            <p>
              {escalation.sandbox === UNCONFINED ? text.escalations.unconfined : text.escalations.workspace}{' '}
              <q>{escalation.justification}</q>
            </p>
          )}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="sa-subject" tabIndex={0}>
            <pre>{input}</pre>
            {diffs?.map((hunk, index) => (
              <Diff key={index} hunk={hunk} />
            ))}
          </div>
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
