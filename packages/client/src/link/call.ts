import {
  API_PATH,
  messageOf,
  type Operation,
  Refusal,
  RefusalBody,
  type ReplyOf,
  type RequestInput,
} from '@side-assistant/protocol'
import * as v from 'valibot'
import { createWatchdog } from './watchdog.ts'

/** Others wait behind these two, and both can be sent again. A look at a large workspace may take long. */
const PATIENCE_MS: { [Op in Operation]?: number } = { watch: 10_000, ask: 30_000 }
const USUAL_PATIENCE_MS = 120_000
/** The slowest line that is waited for. */
const CHARS_A_MS = 20

const underWay = new Set<AbortController>()
const giveUp = (request: AbortController) => request.abort(new Error('DSH did not answer'))

/** For when the way to the host has died: a request on it would hang, and hold one of the browser's six connections. */
export function abandonCalls(): void {
  underWay.forEach(giveUp)
}

/** Rejects with a `Refusal`, whose code is `unavailable` when the host did not answer in time. */
export async function call<Op extends Operation>(
  op: Op,
  request: RequestInput<Op>,
  init?: RequestInit,
): Promise<ReplyOf<Op>> {
  const body = JSON.stringify(request)
  const own = new AbortController()
  const watchdog = createWatchdog(() => giveUp(own))
  watchdog.expectWithin((PATIENCE_MS[op] ?? USUAL_PATIENCE_MS) + body.length / CHARS_A_MS)
  underWay.add(own)
  const signal = AbortSignal.any([own.signal, init?.signal ?? own.signal])
  try {
    return (await post(op, { ...init, body, signal })) as ReplyOf<Op>
  } finally {
    watchdog.stop()
    underWay.delete(own)
  }
}

async function post(op: Operation, init: RequestInit): Promise<unknown> {
  const headers = { 'content-type': 'application/json' }
  const response = await fetch(`${API_PATH}/${op}`, { method: 'POST', headers, ...init }).catch((error) => {
    throw new Refusal('unavailable', messageOf(error), 'no-answer')
  })
  const body: unknown = await response.json().catch(() => undefined)
  if (response.ok && body !== undefined) return body
  if (v.is(RefusalBody, body)) throw new Refusal(body.error.code, body.error.message, body.error.reason)
  throw new Refusal(
    'unavailable',
    messageOf(init.signal?.reason ?? `HTTP ${response.status}`),
    response.status === 401 ? 'signed-out' : 'no-answer',
  )
}

export const Problem = RefusalBody.entries.error
export type Problem = v.InferOutput<typeof Problem>

export const problemOf = (error: unknown): Problem => ({
  code: error instanceof Refusal ? error.code : 'internal',
  message: messageOf(error),
  reason: error instanceof Refusal ? error.reason : undefined,
})

const PASSING: Problem['code'][] = ['unavailable', 'storage', 'in-use', 'busy', 'too-many', 'provider-moved']

/** It lies with the host's state and not with the request, so the same request may go through later. */
export const mayPass = ({ code }: Problem): boolean => PASSING.includes(code)
