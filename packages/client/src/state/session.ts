import type { Catalog, Subject } from '@side-assistant/protocol'
import { atom, computed } from 'nanostores'
import * as v from 'valibot'
import { call } from '../link/call.ts'
import { createAbsence } from './absence.ts'
import { createAlerts } from './alerts.ts'
import { Attachment, discard } from './attachments.ts'
import type { Basics } from './basics.ts'
import { createDock } from './dock.ts'
import type { News } from './news.ts'
import type { OutboxEntry } from './outbox.ts'
import { createRoster } from './roster.ts'
import { stored } from './stored.ts'

export type Session = ReturnType<typeof createSession>

/** Puts `text` after what is already typed, as a paragraph of its own. */
export const appendParagraph = (draft: string, text: string): string =>
  draft.trim() ? `${draft.trimEnd()}\n\n${text}` : text

/** Everything that belongs to one main session. Its actions never touch another, however late they finish. */
export function createSession(basics: Basics, news: News, id: string) {
  const { outbox, amendments, closings, erasures, shell, topics, signal, $settings, $wantsFocus } = basics
  const roster = createRoster(basics, id)
  const dock = createDock(basics, id, roster.$assistants)
  const drafts = stored(`draft/${id}`, v.string(), signal)
  const attached = stored(`attached/${id}`, v.array(Attachment), signal)
  /** The questions that came from each draft and have no answer yet. */
  const typed = stored(`typed/${id}`, v.array(v.string()), signal)
  const $run = topics.view('run', id)
  const $listed = computed(roster.$assistants, (assistants) => assistants.filter(({ archived }) => !archived))
  const $known = computed([roster.$view, topics.$reachable], (view, reachable) => view !== undefined || !reachable)

  /** Set anew by each question that is asked in this browser tab. */
  const $lastAsked = atom<{ assistant: string } | undefined>()
  const $catalog = atom<Catalog | undefined>()
  let catalogRequests = 0
  let catalogShown = 0

  /** Replies can overtake each other, and none replaces a later request's. Afterwards it is at least as new as this call. */
  async function refreshCatalog() {
    const request = ++catalogRequests
    const catalog = await call('catalog', { session: id, picks: basics.picks.$all.get() })
    if (request < catalogShown) return
    catalogShown = request
    $catalog.set(catalog)
  }

  function ask(assistant: string, text: string, attachments?: Attachment[], subject?: Subject): string {
    roster.noteAsked(assistant)
    dock.placeIn(assistant).reading = undefined
    $lastAsked.set({ assistant })
    return outbox.post(assistant, { text, subject }, roster.creationOf(assistant), attachments, id)
  }

  function addToDraft(assistant: string, text: string) {
    drafts.set(assistant, appendParagraph(drafts.get(assistant) ?? '', text))
  }

  /** Takes back into the draft a question that the host has not accepted. */
  function reclaim({ assistant, question, attachments = [] }: OutboxEntry) {
    addToDraft(assistant, question.text)
    if (attachments.length > 0) attached.set(assistant, [...(attached.get(assistant) ?? []), ...attachments])
    outbox.remove(question.id)
  }

  /** The assistant goes at once, with all that this browser keeps of it; the host follows. */
  function erase(assistant: string) {
    erasures.add(assistant, outbox.inFlight(assistant))
    wipe(assistant)
    dock.closeTab(assistant)
  }

  /** Drops what this browser keeps of an erased assistant. Its tab stays, to say that it is gone. */
  function wipe(assistant: string) {
    closings.cancel(assistant)
    amendments.forget(assistant)
    typed.set(assistant, undefined)
    outbox.of(assistant).forEach(reclaim)
    discard(attached.get(assistant))
    attached.set(assistant, undefined)
    drafts.set(assistant, undefined)
    roster.forget(assistant)
  }

  const temporary = (assistant: string) => roster.$assistants.get().find((it) => it.id === assistant && it.temporary)

  /** A temporary chat is erased: at once, unless that would lose something which the user has not seen. */
  function endIfTemporary(assistant: string) {
    const chat = temporary(assistant)
    if (!chat) return
    const isUnseen =
      chat.answering || chat.hasJobs || chat.unread || chat.needsApproval || outbox.of(assistant).length > 0
    if (isUnseen) closings.add(assistant, id)
    else erase(assistant)
  }

  /** Closing its own tab is what ends a temporary chat, once the host has said that it is one. Any other is only hidden. */
  function closeTab(assistant: string) {
    dock.closeTab(assistant)
    if (roster.$view.get() || temporary(assistant)) return endIfTemporary(assistant)
    const stop = roster.$view.listen(() => {
      stop()
      endIfTemporary(assistant)
    })
  }

  function open(assistant: string): string {
    closings.cancel(assistant)
    dock.show(assistant)
    $wantsFocus.set(assistant)
    return assistant
  }

  function start(temporary?: boolean): string {
    const assistant = open(roster.mint(temporary))
    const { opener } = $settings.get()
    if (opener) ask(assistant, opener)
    return assistant
  }

  const create = () => start()

  /** Runs at once, unless the host has yet to say which assistants there are. */
  function whenKnown(act: () => void) {
    if ($known.get()) return act()
    const stop = $known.listen(() => {
      stop()
      act()
    })
  }

  return {
    id,
    roster,
    dock,
    drafts,
    attached,
    typed,
    $listed,
    $known,
    $run,
    $steps: computed($run, (run) => run?.steps ?? 0),
    alerts: createAlerts(news, id, $run),
    absence: createAbsence(basics, id, $run),
    /** The questions whose answers go to the main composer. */
    corrections: stored(`correction/${id}`, v.literal(true)),
    $catalog,
    refreshCatalog,
    $lastAsked,
    /** Whether the search of its chats is open. */
    $isSearching: atom(false),
    ask,
    addToDraft,
    open,
    create,
    createTemporary: () => start(true),
    reclaim,
    erase,
    wipe,
    closeTab,
    whenKnown,
    /** Puts the focus in the main composer, and that in view: nothing is typed or sent there unseen. */
    goToMain() {
      dock.uncover()
      shell.mainComposer.focus(id)
    },
    /** Opens the assistant that was used last, or a new one if there is none. */
    openLatest: (then?: (assistant: string) => void) =>
      whenKnown(() => {
        const latest = dock.$active.get()?.assistant ?? $listed.get().findLast((it) => !closings.get(it.id))
        const assistant = latest ? open(latest.id) : create()
        then?.(assistant)
      }),
    async remove(assistant: string) {
      if (temporary(assistant)) return erase(assistant)
      await roster.archive(assistant, true)
      // Left in the outbox, they would bring it back. One that is on its way may still arrive.
      const reclaimUnsent = () =>
        outbox
          .of(assistant)
          .filter((it) => !outbox.isInFlight(it))
          .forEach(reclaim)
      reclaimUnsent()
      const arriving = outbox.inFlight(assistant)?.then(reclaimUnsent)
      const isBlank = !drafts.get(assistant) && !attached.get(assistant) && !roster.creationOf(assistant)?.title
      if (isBlank && !arriving) roster.forget(assistant)
      dock.closeTab(assistant)
    },
  }
}
