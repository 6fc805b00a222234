import { type AssistantSummary, Choices, newAssistantId } from '@side-assistant/protocol'
import { atom, computed, onMount } from 'nanostores'
import * as v from 'valibot'
import { call } from '../link/call.ts'
import type { Amendment } from './amendments.ts'
import type { Basics } from './basics.ts'
import { stored } from './stored.ts'

/** An assistant before its first question, which only this browser knows. */
const Local = v.pipe(
  v.object({
    createdAt: v.number(),
    title: v.optional(v.string()),
    archived: v.optional(v.boolean()),
    temporary: v.optional(v.boolean()),
    ...Choices.entries,
    /** Without this, `model` is from an earlier release, which copied it from any other session. */
    ownsModel: v.optional(v.literal(true)),
    /** A question has been sent, so the host may know it already. */
    isAsked: v.optional(v.literal(true)),
  }),
  v.transform((local) => (local.ownsModel ? local : { ...local, model: undefined })),
)

export interface Assistant extends Partial<AssistantSummary> {
  id: string
  createdAt: number
  /** Its title or, while it has none, its number. */
  name: string
  local: boolean
}

interface WantedExchange {
  assistant: string
  position: number
  /** Marks what was found in it, and gives where to scroll. */
  show(exchange: HTMLElement): (scroller: HTMLElement) => number
}

/** What an assistant may do is shown only as the host has it. */
const shownOf = ({ fullTools, permission, ...shown }: Amendment = {}) => shown

/** The assistants of one main session: the host's, and those not asked anything yet. */
export function createRoster({ topics, outbox, amendments, erasures, picks, $text, signal }: Basics, session: string) {
  const $view = topics.view('session', session)
  const locals = stored(`local/${session}`, Local, signal)

  const $assistants = computed(
    [$view, locals.$all, amendments.$pending, erasures.$pending, $text],
    (view, own, amended, erased, text): Assistant[] => {
      const known = view?.assistants ?? {}
      const unasked = Object.entries(own).flatMap(([id, local]) => (known[id] ? [] : { ...local, id }))
      let number = 0
      return [...Object.values(known).map((it) => ({ ...it, ...shownOf(amended[it.id]) })), ...unasked]
        .filter(({ id }) => !erased[id])
        .sort((a, b) => a.createdAt - b.createdAt)
        .map((assistant) => {
          if (!assistant.archived) number += 1
          const name = assistant.title ?? (assistant.archived ? text.untitled : text.numbered(number))
          return { ...assistant, name, local: !known[assistant.id] }
        })
    },
  )

  let listed: string[] = []
  onMount($assistants, () =>
    $view.subscribe((view) => {
      if (!view) return
      for (const id of listed) if (!view.assistants[id]) erasures.$vanished.set(id)
      listed = Object.keys(view.assistants)
      for (const id of Object.keys(locals.$all.get()).filter((it) => view.assistants[it])) {
        locals.set(id, undefined)
        // The reply to its question may be slower than the stream.
        void amendments.send(id)
      }
    }),
  )

  const localOf = (id: string) => ($view.get()?.assistants[id] ? undefined : locals.get(id))

  function creationOf(id: string) {
    const local = localOf(id)
    if (!local) return undefined
    const { createdAt, archived, ownsModel, isAsked, ...chosen } = local
    return { session, ...chosen, picks: picks.$all.get() }
  }

  async function change(id: string, changes: Amendment, onHost: () => Promise<void>) {
    const local = localOf(id)
    // Behind an earlier change that still waits, or that one would undo it.
    if (!local) return amendments.$pending.get()[id] ? amendments.add(id, changes) : onHost()
    locals.set(id, { ...local, ...changes, ...(changes.model && { ownsModel: true }) })
    outbox.amend(id, creationOf(id))
    if (local.isAsked || outbox.of(id).length > 0) amendments.add(id, changes)
  }

  return {
    $view,
    $assistants,
    /** The exchange that a search has led to, until its chat has shown it. */
    $wanted: atom<WantedExchange | undefined>(),
    creationOf,
    mint(temporary?: boolean): string {
      const id = newAssistantId()
      const createdAt = Math.max(Date.now(), ($assistants.get().at(-1)?.createdAt ?? 0) + 1)
      locals.set(id, { createdAt, temporary })
      return id
    },
    noteAsked(id: string) {
      const local = localOf(id)
      if (local) locals.set(id, { ...local, isAsked: true })
    },
    forget: (id: string) => locals.set(id, undefined),
    rename: (assistant: string, title: string) =>
      change(assistant, { title }, () => call('rename', { assistant, title })),
    archive: (assistant: string, archived: boolean) =>
      change(assistant, { archived }, () => call('archive', { assistant, archived })),
    choose: (assistant: string, choices: Choices) =>
      change(assistant, choices, () => call('choose', { assistant, ...choices })),
  }
}
