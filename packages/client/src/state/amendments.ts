import { Choices } from '@side-assistant/protocol'
import { atom, type ReadableAtom } from 'nanostores'
import * as v from 'valibot'
import { call, mayPass, type Problem, problemOf } from '../link/call.ts'
import { onAbort } from '../on-abort.ts'
import type { Outbox } from './outbox.ts'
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

/** What the user changes of an assistant whose first question is on its way, kept until the host has been told. */
export function createAmendments($stream: ReadableAtom<string | undefined>, outbox: Outbox, signal: AbortSignal) {
  const pending = stored('amend', Amendment, signal)
  const $lastRefused = atom<{ assistant: string; problem: Problem } | undefined>()
  const running = new Set<string>()

  /** False if it has to be sent again. */
  async function deliver(assistant: string, amendment: Amendment): Promise<boolean> {
    for (const request of requestsFor(assistant, amendment)) {
      const problem = await request().then(() => undefined, problemOf)
      // A question that is sent again creates it as amended, unless the first try has arrived after all.
      if (problem?.code === 'unknown-assistant')
        return outbox.of(assistant).every((it) => it.problem && !mayPass(it.problem))
      if (problem && mayPass(problem)) return false
      if (problem) $lastRefused.set({ assistant, problem })
    }
    return true
  }

  async function send(assistant: string) {
    if (running.has(assistant) || signal.aborted) return
    running.add(assistant)
    await outbox.inFlight(assistant)
    const amendment = pending.get(assistant)
    const isDelivered = !amendment || (await deliver(assistant, amendment))
    running.delete(assistant)
    if (!isDelivered) setTimeout(() => $stream.get() && send(assistant), RETRY_MS)
    else if (pending.get(assistant) === amendment) pending.set(assistant, undefined)
    else await send(assistant)
  }

  const sendAll = () => Object.keys(pending.$all.get()).forEach(send)
  onAbort(
    signal,
    $stream.listen((stream) => stream && sendAll()),
  )
  onAbort(signal, outbox.$lastAccepted.listen(sendAll))

  return {
    $pending: pending.$all,
    $lastRefused,
    add(assistant: string, changes: Amendment) {
      pending.set(assistant, { ...pending.get(assistant), ...changes })
      void send(assistant)
    },
    forget: (assistant: string) => pending.set(assistant, undefined),
  }
}
