import { call } from '../../link/call.ts'
import type { Chat } from '../../state/chat.ts'
import { Fold } from '../chat/step.tsx'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'
import { BaselineNote } from './changed-files.tsx'
import { cite } from './citations.tsx'
import { useDiskTick } from './use-disk-tick.ts'

/** What stands beside the claim of a turn that has ended. */
export function EvidenceNote({ chat }: { chat: Chat }) {
  const { text } = useApp()
  const evidence = useLoaded(() => call('evidence', { session: chat.session.id }), [useDiskTick()]).value?.work
  if (!evidence) return null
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
        <BaselineNote baseline={evidence.baseline} />
      </p>
    </Fold>
  )
}
