import { useStore } from '@nanostores/preact'
import { call } from '../../link/call.ts'
import type { Chat } from '../../state/chat.ts'
import { detailOf } from '../../text/describe.ts'
import { IconButton } from '../parts/icon.tsx'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'
import { Actions } from './actions.tsx'
import { cite } from './citations.tsx'
import { useDiskTick } from './use-disk-tick.ts'

const SHOWN_COMMANDS = 3
const SHOWN_ACTIONS = 4

function durationOf(ms: number, locale: string): string {
  const [unit, size] = ms < 60_000 ? ['second', 1000] : ms < 7_200_000 ? ['minute', 60_000] : ['hour', 3_600_000]
  return Math.max(Math.round(ms / size), 1).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' })
}

export function CatchUpCard({ chat }: { chat: Chat }) {
  const { text } = useApp()
  const { id: session, absence, $run } = chat.session
  const missed = useStore(absence.$missed)
  const run = useStore($run)
  const load = () => missed && call('catchUp', { session, range: missed.range })
  const news = useLoaded(load, [missed, run?.finishedSteps, useDiskTick()]).value
  if (!missed || !news) return null
  // A failed action has its own line.
  const failedCommands = news.failedCommands.filter(
    ({ step, fixed }) => fixed || !news.actions.some((it) => it.step === step && it.ok === false),
  )
  const { steps, changedFiles, actions, todos, moreFiles = 0, moreFailed = 0, moreActions = 0 } = news
  const unshown = Math.max(failedCommands.length - SHOWN_COMMANDS, 0) + moreFailed
  function dismiss() {
    absence.dismiss()
    chat.focus()
  }
  return (
    <section class="sa-card" aria-label={text.sinceYouLooked}>
      <div class="sa-line">
        <b>{text.sinceYouLooked}</b>
        <span class="sa-clip">{`${durationOf(missed.ms, text.locale)} · ${text.stepCount(steps)}`}</span>
        <IconButton icon="close" label={text.dismiss} onClick={dismiss} />
      </div>
      {changedFiles.length > 0 && (
        <button type="button" class="sa-link sa-clip" onClick={() => chat.$sheet.set('files-away')}>
          {text.filesChanged(changedFiles.length + moreFiles)}: {changedFiles.slice(0, 10).join(', ')}
        </button>
      )}
      {failedCommands.slice(0, SHOWN_COMMANDS).map(({ step, command, fixed }) => (
        <p key={command}>
          <code>{command}</code> {cite(text.commandFailed(step, fixed))}
        </p>
      ))}
      {unshown > 0 && <p>{text.moreFailed(unshown)}</p>}
      <Actions actions={actions} total={actions.length + moreActions} most={SHOWN_ACTIONS} />
      {todos && <p>{text.todosDone(todos.done, todos.total)}</p>}
      {run?.alert && run.alert.kind !== 'finished' && (
        <p
          class={run.alert.kind === 'waiting' ? undefined : 'sa-error'}
        >{`${text.alerts[run.alert.kind]}: ${detailOf(run.alert, text)}`}</p>
      )}
      <div class="sa-card-actions">
        <button
          type="button"
          class="sa-pill"
          onClick={() => {
            chat.askAbout({ kind: 'away', ...missed.range }, text.askCatchUp(missed.range))
            dismiss()
          }}
        >
          {text.catchMeUp}
        </button>
      </div>
    </section>
  )
}
