import { copyText } from '@side-assistant/markdown'
import type { Subject } from '@side-assistant/protocol'
import { atom, computed, onMount } from 'nanostores'
import { call, type Problem, problemOf } from '../link/call.ts'
import type { App } from './app.ts'
import type { Attachment } from './attachments.ts'
import { createDraft } from './draft.ts'
import { createOlderExchanges } from './older-exchanges.ts'
import type { OutboxEntry } from './outbox.ts'
import type { Session } from './session.ts'

export type Chat = ReturnType<typeof createChat>

export type RunRange = 'run' | 'turn' | 'away'

/** One assistant's chat while it is on screen. What must outlast that is kept by the session. */
export function createChat(
  { topics, outbox, amendments, shell, $text, $wantsFocus }: App,
  session: Session,
  id: string,
) {
  const $view = topics.view('chat', id)
  const older = createOlderExchanges(id, $view)
  const draft = createDraft(session, id, () => $text.get())
  const $problem = atom<Problem | undefined>()
  /** Counts the additions to the main draft that the user may not have seen. */
  const $addedUnseen = atom(0)
  const $accepted = atom<OutboxEntry[]>([])
  const $asked = atom(0)
  const $step = atom<number | undefined>()
  const $runRange = atom<RunRange | undefined>()
  const retried = new Set<string>()

  function isShown({ question }: OutboxEntry): boolean {
    const view = $view.get()
    const matches = (item: { id: string }) => item.id === question.id
    return view !== undefined && (view.exchanges.some(matches) || view.queue.some(matches))
  }

  /** Sent from here, but not in the host's view yet. The reply to `ask` can overtake the stream. */
  const $pending = computed([$accepted, outbox.$entries, $view], (accepted, entries) => {
    const waiting = entries.filter((entry) => entry.assistant === id)
    const byId = new Map([...accepted, ...waiting].map((entry) => [entry.question.id, entry]))
    return [...byId.values()].filter((entry) => !isShown(entry))
  })
  onMount($pending, () =>
    outbox.$lastAccepted.listen((entry) => {
      if (entry?.assistant !== id || isShown(entry)) return
      $accepted.set([...$accepted.get(), { ...entry, problem: undefined }])
    }),
  )
  onMount($pending, () =>
    $view.listen(() => {
      if ($accepted.get().some(isShown)) $accepted.set($accepted.get().filter((entry) => !isShown(entry)))
    }),
  )

  onMount($pending, () => $view.subscribe((view) => view && draft.followAnswers(view.exchanges)))
  onMount($problem, () => amendments.$lastRefused.listen((it) => it?.assistant === id && $problem.set(it.problem)))

  const report = (error: unknown) => $problem.set(problemOf(error))
  const focus = () => $wantsFocus.set(id)

  function showRun(range: RunRange | undefined) {
    $step.set(undefined)
    $runRange.set(range)
  }

  // A question can come from the main composer, and its answer must not arrive under a sheet.
  onMount($asked, () =>
    session.$lastAsked.listen((asked) => {
      if (asked?.assistant !== id) return
      $asked.set($asked.get() + 1)
      showRun(undefined)
    }),
  )

  function showMessages() {
    showRun(undefined)
    focus()
  }

  /** Never rejects: a failure is shown above the composer. */
  async function attempt(action: () => unknown): Promise<void> {
    $problem.set(undefined)
    try {
      await action()
    } catch (error) {
      report(error)
    }
  }

  /** For a control that goes away when pressed, which would leave the focus nowhere. */
  function press(action: () => unknown) {
    focus()
    void attempt(action)
  }

  function ask(text: string, attachments?: Attachment[], subject?: Subject): string {
    $problem.set(undefined)
    showMessages()
    return session.ask(id, text, attachments, subject)
  }

  function addToMainDraft(text: string) {
    if (!shell.mainComposer.add(session.id, text)) throw new Error($text.get().draftRefused)
  }

  const tellAdded = () => $addedUnseen.set($addedUnseen.get() + 1)

  const copyToMain = (text: string) =>
    attempt(() => {
      addToMainDraft(text)
      if (shell.mainComposer.isReplaced()) tellAdded()
      else session.goToMain()
    })

  onMount($pending, () =>
    $view.subscribe((view) => {
      for (const question of Object.keys(session.corrections.$all.get())) {
        const exchange = view?.exchanges.find((candidate) => candidate.id === question)
        if (exchange?.state !== 'done') continue
        session.corrections.set(question, undefined)
        // The focus stays: the user may be typing here, and their next Enter must not go to the main agent.
        void attempt(() => {
          addToMainDraft(exchange.steps.at(-1)?.text.trim() ?? '')
          tellAdded()
        })
      }
    }),
  )

  return {
    id,
    session,
    $view,
    $loaded: computed($view, (view) => view !== undefined),
    $isStarted: computed([$view, $pending], (view, pending) => Boolean(view?.exchanges.length || pending.length)),
    $queue: computed($view, (view) => view?.queue),
    $approvals: computed($view, (view) => view?.approvals),
    $jobs: computed($view, (view) => view?.jobs),
    $logProblem: computed($view, (view) => view?.problem),
    older,
    $pending,
    $problem,
    $addedUnseen,
    /** Counts the questions asked in this browser tab, for the view to jump to each. */
    $asked,
    /** The main step that is open, over the messages and the Run view. */
    $step,
    /** Set while the Run view lies over the messages. */
    $runRange,
    $isCovered: computed([$step, $runRange], (step, range) => step !== undefined || range !== undefined),
    showRun,
    showMessages,
    attempt,
    report,
    focus,
    ask,
    askAbout: (subject: Subject, text: string) => ask(text, undefined, subject),
    sendDraft: () => press(() => draft.send(ask)),
    attach: (files: File[]) => press(() => draft.attach(files)),
    detach: (key: string) => press(() => draft.detach(key)),
    decide: (approval: string, allow: boolean) => press(() => call('decide', { assistant: id, approval, allow })),
    stop: () => press(() => call('stop', { assistant: id })),
    endJob: (job: string) => press(() => call('stop', { assistant: id, job })),
    retry(question: string) {
      retried.add(question)
      const exchange = $view.get()?.exchanges.find((it) => it.id === question)
      if (exchange?.refused && session.drafts.get(id) === exchange.question?.text) session.drafts.set(id, undefined)
      press(() => call('retry', { assistant: id, question }))
    },
    refreshRetried: () => Promise.all([...retried].map(older.refresh)).catch(report),
    withdraw: (question: string) => press(() => call('withdraw', { assistant: id, question })),
    restore: (question: string) => press(() => draft.restore(question)),
    resend: (entry: OutboxEntry) => press(() => outbox.resend(entry)),
    reclaim: (entry: OutboxEntry) =>
      press(() => {
        session.reclaim(entry)
        return outbox.flush(id)
      }),
    async copy(text: string) {
      if (!(await copyText(text))) throw new Error($text.get().copyFailed)
    },
    copyToMain,
    draftCorrection: () => session.corrections.set(ask($text.get().askCorrection), true),
  }
}
