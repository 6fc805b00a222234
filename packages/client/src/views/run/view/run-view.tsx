import { useStore } from '@nanostores/preact'
import type { Since } from '@side-assistant/protocol'
import { call } from '../../../link/call.ts'
import type { Chat, RunRange } from '../../../state/chat.ts'
import { IconButton } from '../../parts/icon.tsx'
import { useLapse } from '../../parts/use-lapse.ts'
import { useLoaded } from '../../parts/use-loaded.ts'
import { useApp } from '../../root.tsx'
import { addStyles } from '../../styles.ts'
import { LoadProblem } from '../load-problem.tsx'
import { Sheet } from '../sheet.tsx'
import { useDiskTick } from '../use-disk-tick.ts'
import { ChangedFiles } from './changed-files.tsx'
import { Rows } from './rows.tsx'
import styles from './run-view.css'
import { sectionsOf, standingOf } from './sections.ts'
import { toMarkdown } from './to-markdown.ts'
import { totalsOf } from './totals.ts'
import { usePaced } from './use-paced.ts'
import { wordsFor } from './words.ts'

addStyles(styles)

const COPIED_MS = 1500
/** The changed files stand between what was done and what may still be going on. */
const AFTER_FILES = ['todos', 'subagents', 'jobs']

/** The record of the main session's run. It calls no model. */
export function RunView({ chat, range }: { chat: Chat; range: RunRange }) {
  const { text } = useApp()
  const words = wordsFor(text)
  const away = useStore(chat.session.absence.$away)
  const since = range === 'away' ? (away ?? 'run') : range
  const { shown, problem, files } = useRecord(chat, since)
  const [isCopied, setCopied] = useLapse(COPIED_MS)

  const copy = () =>
    chat.attempt(async () => {
      if (!shown) return
      const changes = shown.hasSteps ? (files.value ?? 'unknown') : undefined
      await chat.copy(toMarkdown({ ...shown, title: `${text.run}: ${words.ranges[range]}`, changes }, words))
      setCopied(true)
    })
  const tools = (
    <IconButton icon={isCopied ? 'check' : 'copy'} label={isCopied ? text.copied : words.copy} onClick={copy} />
  )
  const groups = (isAfterFiles: boolean) =>
    shown?.sections
      .filter(({ name }) => AFTER_FILES.includes(name) === isAfterFiles)
      .map((section) => <Rows key={section.name} chat={chat} section={section} />)
  const ranges: RunRange[] = away ? ['run', 'turn', 'away'] : ['run', 'turn']

  return (
    <Sheet title={text.run} back={text.backToChat} onClose={chat.showMessages} tools={tools}>
      <div class="sa-run">
        <fieldset class="sa-ranges" aria-label={words.range}>
          {ranges.map((it) => (
            <button key={it} type="button" aria-pressed={it === range} onClick={() => chat.showRun(it)}>
              {words.ranges[it]}
            </button>
          ))}
        </fieldset>
        <LoadProblem problem={problem} />
        {shown && (
          <div key={range}>
            <dl class="sa-totals">
              {shown.totals.map(({ label, value, note }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    <b>{value}</b> <small>{note}</small>
                  </dd>
                </div>
              ))}
            </dl>
            {groups(false)}
            {shown.hasSteps ? (
              <ChangedFiles chat={chat} since={since} {...files} />
            ) : (
              <p class="sa-empty">{text.noProgress}</p>
            )}
            {groups(true)}
          </div>
        )}
      </div>
    </Sheet>
  )
}

/** The log, the disk and the evidence each come when they are ready, and never under another range's name. */
function useRecord({ session: { id: session, $run } }: Chat, since: Since) {
  const { text } = useApp()
  const words = wordsFor(text)
  const run = useStore($run)
  const asked = JSON.stringify(since)
  const version = usePaced([run?.steps, run?.finishedSteps, run?.hasTurnEnded, run?.alert?.key, useDiskTick()].join())
  function useRanged<Op extends 'record' | 'changedFiles'>(op: Op) {
    const load = async () => ({ asked, reply: await call<Op>(op, { session, since }) })
    // One request that fails must not take away what the user is reading.
    const { stale, value = stale, problem } = useLoaded(load, [asked, version])
    return { value: value?.asked === asked ? value.reply : undefined, problem }
  }
  const { value: record, problem } = useRanged('record')
  const files = useRanged('changedFiles')
  const evidence = useLoaded(() => (run?.hasTurnEnded ? call('evidence', { session }) : undefined), [version]).value
  const standing = standingOf(record?.alert, run?.hasTurnEnded ? evidence?.work : undefined, text, words)
  const shown = record && {
    hasSteps: record.to >= record.from,
    totals: totalsOf(record, text, words),
    sections: [standing, ...sectionsOf(record, text, words)].filter(({ total }) => total > 0),
  }
  return { shown, problem, files: { ...files, version } }
}
