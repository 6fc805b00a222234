import type { FunctionComponent } from 'react'
import type { PageSimulation } from '../options.ts'
import { overlay, throwingService } from '../overlay.ts'
import type { Context, Conversation, React } from './rc8.ts'

interface SlotProps {
  sessionId?: string
  inputActions?: object
}

/** While `locked`, the main composer is as it is during a submission. */
export const composer = { locked: false }

/** The later editor keeps its caret while something else is selected. Chromium's `textarea` does not. */
let caret = { start: Number.POSITIVE_INFINITY, end: Number.POSITIVE_INFINITY }

export function followCaret(): void {
  for (const type of ['input', 'keyup', 'pointerup']) {
    document.addEventListener(type, ({ target }) => {
      if (target instanceof HTMLTextAreaElement && target.closest('[data-composer-seat]')) {
        caret = { start: target.selectionStart, end: target.selectionEnd }
      }
    })
  }
}

function refuseSetDraft(): never {
  throw new Error("simulation: setDraft would flatten the draft's reference chips")
}

function laterInputActions(ctx: Context, session: string) {
  const input = () => (ctx.get('conversation') as Conversation).input.for(ctx.sessions.scope(session))
  return {
    setDraft: refuseSetDraft,
    captureInsertion: () => ({ ...caret, draftRev: input().state.getSnapshot().draftRev }),
    insertText(text: string, span: { start: number; end: number; draftRev: number }) {
      const { draft, draftRev, phase } = input().state.getSnapshot()
      if (composer.locked || span.draftRev !== draftRev || !['plain', 'claimed'].includes(phase)) return false
      input().setDraft(draft.slice(0, span.start) + text + draft.slice(span.end))
      caret = { start: span.start + text.length, end: span.start + text.length }
      return true
    },
  }
}

const laterConversation = (real: Conversation) =>
  overlay(real, { input: { for: (scope: object) => overlay(real.input.for(scope), { setDraft: refuseSetDraft }) } })

function laterSessions({ sessions }: Context) {
  const getSnapshot = () => ({ ...sessions.list.getSnapshot(), current: undefined })
  return overlay(sessions, { list: overlay(sessions.list, { getSnapshot }) })
}

function laterSlots(ctx: Context, react: React) {
  const register = (entry: object, component: FunctionComponent<SlotProps>) =>
    ctx.slots.register(entry, (props: SlotProps) =>
      react.createElement(component, {
        ...props,
        ...(props.sessionId && { inputActions: laterInputActions(ctx, props.sessionId) }),
      }),
    )
  return overlay(ctx.slots, { register })
}

/** The context that the side assistant's browser half gets in place of `ctx`, as do the scopes that it opens. */
export function simulatedContext(ctx: Context, react: React, simulation: PageSimulation): Context {
  const { later, missing = [], throwing = [] } = simulation
  return overlay(ctx, {
    get(name: string) {
      if (missing.includes(name)) return undefined
      if (throwing.includes(name)) return throwingService(name)
      const real = ctx.get(name)
      return later && name === 'conversation' ? laterConversation(real as Conversation) : real
    },
    inject: (names: string[], callback: (scope: Context) => void) =>
      ctx.inject(
        names.map((name) => (missing.includes(name) ? 'simulatedMissingService' : name)),
        (scope) => callback(simulatedContext(scope, react, simulation)),
      ),
    ...(later && { sessions: laterSessions(ctx), slots: laterSlots(ctx, react) }),
  })
}
