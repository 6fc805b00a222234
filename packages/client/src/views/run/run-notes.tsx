import { useStore } from '@nanostores/preact'
import type { Evidence } from '@side-assistant/protocol'
import { useLayoutEffect } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'
import { Fold } from '../chat/step.tsx'
import { useApp } from '../root.tsx'
import { Actions } from './actions.tsx'
import { CatchUpCard } from './catch-up-card.tsx'
import { cite } from './citations.tsx'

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
          <button type="button" class="sa-pill" onClick={() => chat.ask(text.askExplain[wait.kind])}>
            {text.explain}
          </button>
        </div>
      )}
      {(run?.alert?.kind === 'repeating' || run?.alert?.kind === 'polling') && (
        <p class="sa-clip sa-error">{`${text.alerts[run.alert.kind]}: ${run.alert.text}`}</p>
      )}
      {run?.evidence && <EvidenceNote chat={chat} evidence={run.evidence} />}
      {run?.actions && (
        <Fold icon="chevronRight" title={text.actions(run.actions.total)}>
          <Actions actions={run.actions.latest} total={run.actions.total} most={run.actions.latest.length} />
        </Fold>
      )}
      <CatchUpCard chat={chat} />
    </div>
  )
}

function EvidenceNote({ chat, evidence }: { chat: Chat; evidence: Evidence }) {
  const { text } = useApp()
  const { checks, stillFailing, changedFiles, openTodos } = evidence
  // Closed, it has one line: bad news first, then the tests.
  const lead = checks.find((it) => it.outcome === 'failed') ?? checks.find((it) => it.kind === 'test') ?? checks[0]
  const headline = lead ? text.check(lead) : changedFiles > 0 && text.unchecked(changedFiles)
  const todos = openTodos.length > 0 && text.openTodos(openTodos.length)
  return (
    <Fold
      icon="chevronRight"
      title={[headline, stillFailing.length > 0 && text.moreFailed(stillFailing.length), todos]
        .filter(Boolean)
        .join(' ')}
    >
      {checks.map((check) => (
        <p key={check.kind}>
          {check !== lead && `${text.check(check)} `}
          <code>{check.command}</code>
          {check.exitCode !== undefined && ` · ${text.exitCode(check.exitCode)}`} · {cite(text.steps([check.step]))}
          {check.changedSince.length > 0 && <small>{check.changedSince.slice(0, 20).join(', ')}</small>}
        </p>
      ))}
      {stillFailing.map(({ command, step }) => (
        <p key={command}>
          <code>{command}</code> {cite(text.commandFailed(step, false))}
        </p>
      ))}
      {openTodos.map((todo) => (
        <p key={todo}>☐ {todo}</p>
      ))}
      <p>
        {changedFiles > 0 && (
          <button type="button" class="sa-link" onClick={() => chat.$sheet.set('files')}>
            {text.changedFiles}
          </button>
        )}
        <small>{text.shellEdits}</small>
      </p>
    </Fold>
  )
}
