import { type AssistantSummary, Choices, newAssistantId } from '@side-assistant/protocol'
import { computed, onMount } from 'nanostores'
import * as v from 'valibot'
import type { Common } from '../app.ts'
import { call } from '../link/call.ts'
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
  }),
  v.transform((local) => (local.ownsModel ? local : { ...local, model: undefined })),
)
type Local = v.InferOutput<typeof Local>

export interface Assistant extends Partial<AssistantSummary> {
  id: string
  createdAt: number
  /** Its title or, while it has none, its number. */
  name: string
  local: boolean
}

/** The assistants of one main session: the host's, and those not asked anything yet. */
export function createRoster({ topics, outbox, erasures, picks, $text, signal }: Common, session: string) {
  const $view = topics.view('session', session)
  const locals = stored(`local/${session}`, Local, signal)

  const $assistants = computed(
    [$view, locals.$all, erasures.$pending, $text],
    (view, own, erased, text): Assistant[] => {
      const known = view?.assistants ?? {}
      const unasked = Object.entries(own).flatMap(([id, local]) => (known[id] ? [] : { ...local, id }))
      let number = 0
      return [...Object.values(known), ...unasked]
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
      for (const id of Object.keys(locals.$all.get())) if (view.assistants[id]) locals.set(id, undefined)
    }),
  )

  const localOf = (id: string) => ($view.get()?.assistants[id] ? undefined : locals.get(id))

  function creationOf(id: string) {
    const local = localOf(id)
    if (!local) return undefined
    const { createdAt, archived, ownsModel, ...chosen } = local
    return { session, ...chosen, picks: picks.$all.get() }
  }

  async function change(id: string, changes: Partial<Local>, onHost: () => Promise<void>) {
    const local = localOf(id)
    if (!local) return onHost()
    locals.set(id, { ...local, ...changes })
    outbox.amend(id, creationOf(id))
  }

  return {
    $view,
    $assistants,
    creationOf,
    mint(temporary?: boolean): string {
      const id = newAssistantId()
      const createdAt = Math.max(Date.now(), ($assistants.get().at(-1)?.createdAt ?? 0) + 1)
      locals.set(id, { createdAt, temporary })
      return id
    },
    forget: (id: string) => locals.set(id, undefined),
    rename: (assistant: string, title: string) =>
      change(assistant, { title }, () => call('rename', { assistant, title })),
    archive: (assistant: string, archived: boolean) =>
      change(assistant, { archived }, () => call('archive', { assistant, archived })),
    choose: (assistant: string, choices: Choices) =>
      change(assistant, { ...choices, ...(choices.model && { ownsModel: true }) }, () =>
        call('choose', { assistant, ...choices }),
      ),
  }
}
