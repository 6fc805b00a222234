import { useStore } from '@nanostores/preact'
import type { Chat } from '../../state/chat.ts'
import { IconButton } from '../parts/icon.tsx'
import { useApp } from '../root.tsx'

/** The commands that an answer has left running, and how they ended. */
export function Jobs({ chat }: { chat: Chat }) {
  const { text } = useApp()
  const jobs = useStore(chat.$jobs)
  if (!jobs?.length) return null
  return (
    <ul class="sa-queue sa-jobs" aria-label={text.ownJobs} aria-live="polite">
      {jobs.map(({ id, command, state }) => (
        <li key={id} class="sa-line" data-state={state}>
          <span>{text.jobStates[state]}</span>
          <code class="sa-clip" title={command}>
            {command}
          </code>
          {state !== 'running' && (
            <button type="button" class="sa-pill" onClick={() => chat.ask(text.askAboutJob(id))}>
              {text.jobResult}
            </button>
          )}
          {state === 'running' ? (
            <button key="stop" type="button" class="sa-pill" onClick={() => chat.endJob(id)}>
              {text.stop}
            </button>
          ) : (
            <IconButton icon="close" label={text.remove} onClick={() => chat.endJob(id)} />
          )}
        </li>
      ))}
    </ul>
  )
}
