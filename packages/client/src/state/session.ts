import type { Catalog } from '@side-assistant/protocol'
import { atom, computed } from 'nanostores'
import * as v from 'valibot'
import type { Common } from '../app.ts'
import { createDock } from './dock.ts'
import { createRoster } from './roster.ts'
import { stored } from './stored.ts'

export type Session = ReturnType<typeof createSession>

/** Puts `text` after what is already typed, as a paragraph of its own. */
export const appendParagraph = (draft: string, text: string): string =>
  draft.trim() ? `${draft.trimEnd()}\n\n${text}` : text

/** Everything that belongs to one main session. Its actions never touch another, however late they finish. */
export function createSession(common: Common, id: string) {
  const { outbox, topics, signal, $settings, $wantsFocus } = common
  const roster = createRoster(common, id)
  const dock = createDock(id, roster.$assistants, signal)
  const drafts = stored(`draft/${id}`, v.string(), signal)
  const $listed = computed(roster.$assistants, (assistants) => assistants.filter(({ archived }) => !archived))
  const $known = computed([roster.$view, topics.$reachable], (view, reachable) => view !== undefined || !reachable)

  const ask = (assistant: string, text: string) => outbox.post(assistant, text, roster.creationOf(assistant))

  function addToDraft(assistant: string, text: string) {
    drafts.set(assistant, appendParagraph(drafts.get(assistant) ?? '', text))
  }

  function open(assistant: string): string {
    dock.show(assistant)
    $wantsFocus.set(assistant)
    return assistant
  }

  function create(): string {
    const assistant = open(roster.mint())
    const { opener } = $settings.get()
    if (opener) ask(assistant, opener)
    return assistant
  }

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
    $listed,
    $known,
    $catalog: atom<Catalog | undefined>(),
    ask,
    addToDraft,
    open,
    create,
    whenKnown,
    /** Opens the assistant that was used last, or a new one if there is none. */
    openLatest: (then?: (assistant: string) => void) =>
      whenKnown(() => {
        const latest = dock.$active.get()?.assistant ?? $listed.get().at(-1)
        const assistant = latest ? open(latest.id) : create()
        then?.(assistant)
      }),
    async remove(assistant: string) {
      await roster.archive(assistant, true)
      // Left in the outbox, they would bring it back.
      for (const { question } of outbox.of(assistant)) {
        addToDraft(assistant, question.text)
        outbox.remove(question.id)
      }
      if (!drafts.get(assistant) && !roster.creationOf(assistant)?.title) roster.forget(assistant)
      dock.closeTab(assistant)
    },
  }
}
