import { useStore } from '@nanostores/preact'
import type { Baseline, ChangedFileRow, Hunk, Since } from '@side-assistant/protocol'
import { useState } from 'preact/hooks'
import { call } from '../../link/call.ts'
import type { Chat } from '../../state/chat.ts'
import { Fold } from '../chat/step.tsx'
import { Diff } from '../parts/diff.tsx'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'
import { cite } from './citations.tsx'
import { Failed } from './failed.tsx'
import { useDiskTick } from './use-disk-tick.ts'

const nameOf = (range: Since) => (typeof range === 'string' ? range : 'away')

/** The net changes of the run, its last turn or the time away. */
export function ChangedFiles({ chat: { session }, startsAway }: { chat: Chat; startsAway: boolean }) {
  const { text } = useApp()
  // The range stays on offer once its card is dismissed.
  const [away] = useState(session.absence.$missed.get()?.range)
  const [since, setSince] = useState<Since>(startsAway ? (away ?? 'run') : 'run')
  const version = `${useStore(session.$run)?.finishedSteps} ${useDiskTick()}`
  const ranges: Since[] = away === undefined ? ['run', 'turn'] : ['run', 'turn', away]
  return (
    <>
      <div class="sa-ranges">
        {ranges.map((range) => (
          <button
            key={nameOf(range)}
            type="button"
            class="sa-pill"
            aria-pressed={range === since}
            onClick={() => setSince(range)}
          >
            {text.ranges[nameOf(range)]}
          </button>
        ))}
      </div>
      <Files key={nameOf(since)} session={session.id} since={since} version={version} />
    </>
  )
}

interface Asking {
  session: string
  since: Since
  /** Changes when the answer may have. */
  version: string
}

function Files({ session, since, version }: Asking) {
  const { text } = useApp()
  const { value, problem } = useLoaded(() => call('changedFiles', { session, since }), [version])
  if (!value) return <Failed problem={problem} />
  const { files, moreFiles } = value
  return (
    <>
      {files.map((file) => (
        <Fold
          key={file.path}
          icon="file"
          title={file.from ? `${file.from} → ${file.path}` : file.path}
          hint={[text.fileKinds[file.kind], file.steps.length > 0 && text.steps(file.steps)]
            .filter(Boolean)
            .join(' · ')}
        >
          <Change session={session} since={since} version={version} file={file} />
        </Fold>
      ))}
      {files.length === 0 && <p>{text.noChanges}</p>}
      {moreFiles && <p>{text.moreFiles(moreFiles)}</p>}
      <BaselineNote baseline={value} />
    </>
  )
}

export function BaselineNote({ baseline: { against, commit, hasUnseenFolders } }: { baseline: Baseline }) {
  const { text } = useApp()
  return (
    <small class="sa-baseline">
      {text.against(commit)[against]} {against !== 'log' && text.ignoredFiles} {hasUnseenFolders && text.unseenFolders}
    </small>
  )
}

const diffs = (hunks: Hunk[]) => hunks.map((hunk, index) => <Diff key={index} hunk={hunk} />)

function Change({
  session,
  since,
  version,
  file: { path, kind, steps, earlierSteps },
}: Asking & { file: ChangedFileRow }) {
  const { text } = useApp()
  const { value, problem } = useLoaded(() => call('fileChanges', { session, since, path }), [version])
  if (!value) return <Failed problem={problem} />
  const { hunks, noDiff, edits, earlierEdits } = value
  const earlier = edits.length > 0 ? earlierEdits : earlierSteps
  return (
    <>
      {hunks.length === 0 && (
        <p>{text.noDiff[noDiff ?? (kind === 'modified' ? 'endings' : kind === 'moved' ? 'same' : 'empty')]}</p>
      )}
      {diffs(hunks)}
      {earlier && <p>{text.earlierEdits(earlier)}</p>}
      {edits.map(({ step, hunks }) => [<p key={step}>{cite(text.steps([step]))}</p>, diffs(hunks)])}
      {edits.length === 0 && steps.length > 0 && <p>{cite(text.steps(steps))}</p>}
    </>
  )
}
