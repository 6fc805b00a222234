import type { ChangedFileRow, Changes, Hunk, Since } from '@side-assistant/protocol'
import { useState } from 'preact/hooks'
import { call, type Problem } from '../../../link/call.ts'
import type { Chat } from '../../../state/chat.ts'
import { Diff } from '../../parts/diff.tsx'
import { Icon, IconButton } from '../../parts/icon.tsx'
import { useLoaded } from '../../parts/use-loaded.ts'
import { useApp } from '../../root.tsx'
import { cite } from '../../step/citations.tsx'
import { LoadProblem } from '../load-problem.tsx'
import { baselineOf, nameOf } from './file-words.ts'
import { Group, Item, ShowAll } from './rows.tsx'
import { wordsFor } from './words.ts'

const SHOWN = 8
const STEPS_SHOWN = 6

interface Asking {
  chat: Chat
  since: Since
  /** Changes when the answer may have. */
  version: string
}

/** The net changes of a range, each with its diff on request. */
export function ChangedFiles({ value, problem, ...asking }: Asking & { value?: Changes; problem?: Problem }) {
  const words = wordsFor(useApp().text)
  const [isWhole, setWhole] = useState(false)
  const { files = [], moreFiles = 0 } = value ?? {}
  const shown = isWhole ? files : files.slice(0, SHOWN)
  return (
    <Group title={words.changedFiles} count={files.length + moreFiles}>
      <LoadProblem problem={problem} />
      <ol>
        {shown.map((file) => (
          <File key={file.path} {...asking} file={file} />
        ))}
      </ol>
      {shown.length < files.length && (
        <ShowAll label={words.showMore(files.length - shown.length)} onShow={() => setWhole(true)} />
      )}
      {value && files.length === 0 && <p>{words.noChanges}</p>}
      {isWhole && moreFiles > 0 && <p>{words.moreFiles(moreFiles)}</p>}
      {value && <small>{baselineOf(value, words)}</small>}
    </Group>
  )
}

function File({ file, ...asking }: Asking & { file: ChangedFileRow }) {
  const { text } = useApp()
  const words = wordsFor(text)
  const [isOpen, setOpen] = useState(false)
  const { steps } = file
  const edits =
    steps.length > STEPS_SHOWN
      ? words.editedIn(steps.length + (file.earlierSteps ?? 0))
      : steps.length > 0 && text.steps(steps)
  // As JSON, since a name can hold anything, and the question is in the user's voice.
  const ask = () => asking.chat.ask(words.ask.file(JSON.stringify(file.path)))
  return (
    <Item>
      <button type="button" class="sa-entry-main" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name={isOpen ? 'chevron' : 'chevronRight'} />
        <code class="sa-entry-title">{nameOf(file)}</code>{' '}
        <small>{[words.fileKinds[file.kind], edits].filter(Boolean).join(' · ')}</small>
      </button>
      <IconButton icon="ask" label={text.askAbout} aria-description={file.path} onClick={ask} />
      {isOpen && (
        <div class="sa-fold sa-entry-body">
          <Change {...asking} file={file} />
        </div>
      )}
    </Item>
  )
}

const diffs = (hunks: Hunk[]) => hunks.map((hunk, index) => <Diff key={index} hunk={hunk} />)

function Change({
  chat,
  since,
  version,
  file: { path, kind, steps, earlierSteps },
}: Asking & { file: ChangedFileRow }) {
  const { text } = useApp()
  const words = wordsFor(text)
  const {
    stale,
    value = stale,
    problem,
  } = useLoaded(() => call('fileChanges', { session: chat.session.id, since, path }), [version])
  if (!value) return <LoadProblem problem={problem} />
  const { hunks, noDiff, edits, earlierEdits } = value
  const earlier = edits.length > 0 ? earlierEdits : earlierSteps
  return (
    <>
      {hunks.length === 0 && (
        <p>{words.noDiff[noDiff ?? (kind === 'modified' ? 'endings' : kind === 'moved' ? 'same' : 'empty')]}</p>
      )}
      {diffs(hunks)}
      {earlier && <p>{words.earlierEdits(earlier)}</p>}
      {edits.map(({ step, hunks }) => [<p key={step}>{cite(text.steps([step]))}</p>, diffs(hunks)])}
      {edits.length === 0 && steps.length > 0 && <p>{cite(text.steps(steps))}</p>}
    </>
  )
}
