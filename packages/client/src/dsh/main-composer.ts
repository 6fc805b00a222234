import type { Shell } from '../shell.ts'
import { appendParagraph } from '../state/session.ts'
import type { Context, Draft, InputActions, OptionalServices } from './context.ts'
import type { Features } from './features.ts'
import { guardTyping, hasHiddenFocus } from './typing-guard.ts'

/** It stays in the page, hidden, while an approval or a question has its place. */
const EDITOR = '[data-composer-card] :is(textarea, [contenteditable])'

const isReplaced = () => !document.querySelector(EDITOR)?.getClientRects().length

type Insert = NonNullable<InputActions['insertText']>

/** The editor counts a chip as one character, and refuses a place past its end. Only `@` chips tell their length. */
function insertAtEnd(insert: Insert, { draft, draftRev, occurrences }: Draft, text: string): boolean {
  const gap = draft.trim() ? '\n\n'.slice(/\n{0,2}$/.exec(draft)?.[0].length) : ''
  for (let end = occurrences.reduce((rest, chip) => rest - chip.length + 1, draft.length); end >= 0; end--) {
    if (insert(gap + text, { start: end, end, draftRev })) return true
  }
  return false
}

/** DSH's own composer: an editor with chips, or on 0.1.0-rc.8 a `textarea`. */
export function createMainComposer(ctx: Context, { offer }: Features, signal: AbortSignal) {
  /** By session. Only slots are given them. */
  const inputActions = new Map<string, InputActions | undefined>()
  const letFocusGo = guardTyping(isReplaced, signal)
  let inputs: OptionalServices['conversation']['input'] | undefined
  offer('draft', ['conversation'], ([conversation], hold) => {
    inputs = conversation.input
    hold(() => {
      inputs = undefined
    })
  })

  function inputOf(session: string) {
    const scope = ctx.sessions.scope(session)
    return scope && inputs?.for(scope)
  }

  const composer: Shell['mainComposer'] = {
    add(session, text) {
      const input = inputOf(session)
      if (!input) return false
      const insert = inputActions.get(session)?.insertText
      // Where the host can insert, `setDraft` would flatten the draft's chips.
      if (insert) return insertAtEnd(insert, input.state.getSnapshot(), text)
      input.setDraft(appendParagraph(input.state.getSnapshot().draft, text))
      return true
    },
    isReplaced,
    hasHiddenFocus,
    focus(session) {
      if (isReplaced()) return
      letFocusGo()
      document.querySelector<HTMLElement>(EDITOR)?.focus()
      // Only the editor itself knows where its caret was.
      inputOf(session)?.focus?.()
    },
  }
  return { composer, inputActions }
}
