import { useStore } from '@nanostores/preact'
import type { PendingRequest, StepRange } from '@side-assistant/protocol'
import type { ComponentChildren } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { call } from '../../link/call.ts'
import type { Chat, RunRange } from '../../state/chat.ts'
import { describeNews } from '../../text/describe-news.ts'
import { durationOf } from '../../text/duration.ts'
import { Icon, IconButton } from '../parts/icon.tsx'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'
import { useDiskTick } from './use-disk-tick.ts'

/** Under the strip, the one thing that the run most has to say. Mostly that is nothing. */
export function RunHeadline({ chat, isCovered }: { chat: Chat; isCovered: boolean }) {
  const { app, text } = useApp()
  const { absence, alerts, $run } = chat.session
  const run = useStore($run)
  const missed = useStore(absence.$missed)
  const isLooking = useStore(app.page.$visible) && run !== undefined
  const [wait] = run?.waits ?? []

  useLayoutEffect(() => (isLooking ? absence.watch() : undefined), [isLooking])
  useLayoutEffect(() => (isLooking ? alerts.markSeen() : undefined), [isLooking, run?.alert?.key])

  function line() {
    if (wait) return <Waiting chat={chat} wait={wait} />
    if (run?.alert?.kind === 'repeating' || run?.alert?.kind === 'polling') {
      return <LinkToRun chat={chat} range="turn" isBad words={describeNews(run.alert, text)} />
    }
    if (missed) return <Missed chat={chat} {...missed} />
    return run?.hasTurnEnded && <Evidence key={run.steps} chat={chat} actions={run.actions} />
  }
  return (
    <div class="sa-run-headline" hidden={isCovered && !wait}>
      {line()}
    </div>
  )
}

/** A sheet hides the headline, and the Run view asks for itself. */
const useHeadlineTick = (chat: Chat) => useDiskTick(!useStore(chat.$isCovered))

interface LinkToRunProps {
  chat: Chat
  range: RunRange
  words: string
  isBad?: boolean
  children?: ComponentChildren
}

/** Leads to the Run view, which has the rest. */
function LinkToRun({ chat, range, words, isBad, children }: LinkToRunProps) {
  return (
    <button type="button" class="sa-line sa-headline" title={words} onClick={() => chat.showRun(range)}>
      {children}
      <span class={isBad ? 'sa-clip sa-error' : 'sa-clip'}>{words}</span>
      <Icon name="chevronRight" />
    </button>
  )
}

function Waiting({ chat, wait }: { chat: Chat; wait: PendingRequest }) {
  const { text } = useApp()
  return (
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
  )
}

function Missed({ chat, range, ms }: { chat: Chat; range: StepRange; ms: number }) {
  const { text } = useApp()
  const { id: session, absence, $run } = chat.session
  const keys = [range.from, range.to, useStore($run)?.finishedSteps, useHeadlineTick(chat)]
  const counts = useLoaded(() => call('countMissed', { session, range }), keys).value
  if (!counts) return null
  const { steps, changedFiles, stillFailing, actions } = counts
  const facts = [
    stillFailing > 0 && text.stillFailing(stillFailing),
    text.stepCount(steps),
    changedFiles > 0 && text.filesChanged(changedFiles),
    actions > 0 && text.actions(actions),
    durationOf(ms, text.locale),
  ]
  function dismiss() {
    absence.dismiss()
    chat.focus()
  }
  function catchUp() {
    chat.askAbout({ kind: 'away', ...range }, text.askCatchUp(range))
    absence.dismiss()
  }
  return (
    <section class="sa-line sa-missed" aria-label={text.sinceYouLooked}>
      <LinkToRun chat={chat} range="away" isBad={stillFailing > 0} words={facts.filter(Boolean).join(' · ')}>
        <b>{text.away}</b>{' '}
      </LinkToRun>
      <button type="button" class="sa-pill" onClick={catchUp}>
        {text.catchMeUp}
      </button>
      <IconButton icon="close" label={text.dismiss} onClick={dismiss} />
    </section>
  )
}

/** What stands beside the claim of a turn that has ended: bad news first, then the tests. */
function Evidence({ chat, actions = 0 }: { chat: Chat; actions?: number }) {
  const { text } = useApp()
  const { value } = useLoaded(() => call('evidence', { session: chat.session.id }), [useHeadlineTick(chat)])
  const { checks = [], stillFailing = [], changedFiles = 0, openTodos = [] } = value?.work ?? {}
  const lead = checks.find((it) => it.outcome === 'failed') ?? checks.find((it) => it.kind === 'test') ?? checks[0]
  const sentences = [
    lead ? text.check(lead) : changedFiles > 0 && text.unchecked(changedFiles),
    stillFailing.length > 0 && text.moreFailed(stillFailing.length),
    openTodos.length > 0 && text.openTodos(openTodos.length),
    value && actions > 0 && text.actions(actions) + text.fullStop,
  ]
  const words = sentences.filter(Boolean).join(' ')
  return words ? <LinkToRun chat={chat} range="run" isBad={lead?.outcome === 'failed'} words={words} /> : null
}
