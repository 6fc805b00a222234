import { useStore } from '@nanostores/preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'
import { Fold } from '../chat/step.tsx'
import { useApp } from '../root.tsx'
import { Actions } from './actions.tsx'
import { CatchUpCard } from './catch-up-card.tsx'
import { EvidenceNote } from './evidence-note.tsx'

/** Under the strip, what the run has to say. Mostly that is nothing. */
export function RunNotes({ chat }: { chat: Chat }) {
  const { app, text } = useApp()
  const { absence, alerts, $run } = chat.session
  const run = useStore($run)
  const isLooking = useStore(app.page.$visible) && run !== undefined
  const [wait] = run?.waits ?? []

  useLayoutEffect(() => (isLooking ? absence.watch() : undefined), [isLooking])
  useLayoutEffect(() => (isLooking ? alerts.markSeen() : undefined), [isLooking, run?.alert?.key])

  return (
    <div class="sa-notes">
      {wait && (
        <div class="sa-line">
          <b>{text.waitsFor[wait.kind]}</b>
          <span class="sa-clip" title={wait.text}>
            {wait.input || wait.text}
          </span>
          <button
            type="button"
            class="sa-pill"
            onClick={() => chat.askAbout({ kind: 'request', callId: wait.callId }, text.askExplain[wait.kind])}
          >
            {text.explain}
          </button>
        </div>
      )}
      {(run?.alert?.kind === 'repeating' || run?.alert?.kind === 'polling') && (
        <p class="sa-clip sa-error">{`${text.alerts[run.alert.kind]}: ${run.alert.text}`}</p>
      )}
      {run?.hasTurnEnded && <EvidenceNote key={run.steps} chat={chat} />}
      {run?.actions && (
        <Fold icon="chevronRight" title={text.actions(run.actions.total)}>
          <Actions actions={run.actions.latest} total={run.actions.total} most={run.actions.latest.length} />
        </Fold>
      )}
      <CatchUpCard chat={chat} />
    </div>
  )
}
