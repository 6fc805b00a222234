import { atom, type ReadableAtom } from 'nanostores'
import * as v from 'valibot'
import { call, problemOf } from '../link/call.ts'
import { onAbort } from '../on-abort.ts'
import { stored } from './stored.ts'

const RETRY_MS = 5000

/** Assistants that are gone from the screen, kept here until the host has agreed to erase them. */
export function createErasures($stream: ReadableAtom<string | undefined>, signal: AbortSignal) {
  const pending = stored('erase', v.literal(true), signal)
  const running = new Set<string>()

  async function send(assistant: string, after?: Promise<unknown>) {
    if (running.has(assistant) || !pending.get(assistant)) return
    running.add(assistant)
    await after
    const problem = await call('erase', { assistant }, { signal }).then(() => undefined, problemOf)
    running.delete(assistant)
    // The host does not know one that was never asked anything.
    if (!problem || problem.code === 'unknown-assistant') pending.set(assistant, undefined)
    else if (!signal.aborted) setTimeout(() => $stream.get() && send(assistant), RETRY_MS)
  }

  onAbort(
    signal,
    $stream.listen((stream) => {
      if (stream) for (const assistant of Object.keys(pending.$all.get())) void send(assistant)
    }),
  )

  return {
    $pending: pending.$all,
    /** The assistant that the host last stopped listing. */
    $vanished: atom<string | undefined>(),
    /** `after` is a question on its way, which would otherwise create the assistant behind the erasure. */
    add(assistant: string, after: Promise<unknown> | undefined) {
      pending.set(assistant, true)
      void send(assistant, after)
    },
  }
}
