import { Choices } from '@side-assistant/protocol'
import { atom, type ReadableAtom } from 'nanostores'
import * as v from 'valibot'
import { call, mayPass, type Problem, problemOf } from '../link/call.ts'
import { onAbort } from '../on-abort.ts'
import { stored } from './stored.ts'

const RETRY_MS = 5000

const Amendment = v.object({ title: v.optional(v.string()), archived: v.optional(v.boolean()), ...Choices.entries })
export type Amendment = v.InferOutput<typeof Amendment>

/** Each by itself, so that a refused model does not leave full tools on. Power is taken away first. */
function requestsFor(assistant: string, { title, archived, fullTools, permission, model, history }: Amendment) {
  const choose = (choices: Choices) => () => call('choose', { assistant, ...choices, interrupts: true })
  return [
    archived !== undefined && (() => call('archive', { assistant, archived })),
    (fullTools !== undefined || permission) && choose({ fullTools, permission }),
    (model || history) && choose({ model, history }),
    title && (() => call('rename', { assistant, title })),
  ].flatMap((request) => request || [])
}

/**
 * What the user changes of an assistant whose first question is on its way, kept until the host has been told.
 * `isExpected` says whether a question may yet bring the assistant into being.
 */
export function createAmendments(
  $stream: ReadableAtom<string | undefined>,
  isExpected: (assistant: string) => boolean,
  signal: AbortSignal,
) {
  const pending = stored('amend', Amendment, signal)
  const $lastRefused = atom<{ assistant: string; problem: Problem } | undefined>()
  const deliveries = new Map<string, Promise<Problem | undefined>>()

  async function deliver(assistant: string): Promise<Problem | undefined> {
    const amendment = pending.get(assistant)
    if (!amendment || signal.aborted) return undefined
    for (const request of requestsFor(assistant, amendment)) {
      const problem = await request().then(() => undefined, problemOf)
      if (problem?.code === 'unknown-assistant') {
        if (isExpected(assistant)) return undefined
        // A question that is sent later creates it as amended.
        break
      }
      if (problem && mayPass(problem)) {
        setTimeout(() => $stream.get() && send(assistant), RETRY_MS)
        return problem
      }
      if (problem) $lastRefused.set({ assistant, problem })
    }
    if (pending.get(assistant) === amendment) pending.set(assistant, undefined)
    return undefined
  }

  /** Gives what kept the host from taking it. */
  function send(assistant: string): Promise<Problem | undefined> {
    const delivery = Promise.resolve(deliveries.get(assistant)).then(() => deliver(assistant))
    deliveries.set(assistant, delivery)
    return delivery
  }

  const sendAll = () => Object.keys(pending.$all.get()).forEach(send)
  onAbort(
    signal,
    $stream.listen((stream) => stream && sendAll()),
  )

  return {
    $pending: pending.$all,
    $lastRefused,
    send,
    add(assistant: string, changes: Amendment) {
      pending.set(assistant, { ...pending.get(assistant), ...changes })
      void send(assistant)
    },
    forget: (assistant: string) => pending.set(assistant, undefined),
  }
}
