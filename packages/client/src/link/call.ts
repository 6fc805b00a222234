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

/** Rejects with a `Refusal`, whose code is `unavailable` when the host did not answer. */
export async function call<Op extends Operation>(
  op: Op,
  request: RequestInput<Op>,
  init?: RequestInit,
): Promise<ReplyOf<Op>> {
  const response = await fetch(`${API_PATH}/${op}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
    ...init,
  }).catch((error) => {
    throw new Refusal('unavailable', messageOf(error))
  })
  const body: unknown = await response.json().catch(() => undefined)
  if (response.ok && body !== undefined) return body as ReplyOf<Op>
  if (v.is(RefusalBody, body)) throw new Refusal(body.error.code, body.error.message)
  throw new Refusal('unavailable', `HTTP ${response.status}`)
}

export const Problem = RefusalBody.entries.error
export type Problem = v.InferOutput<typeof Problem>

export const problemOf = (error: unknown): Problem => ({
  code: error instanceof Refusal ? error.code : 'internal',
  message: messageOf(error),
})

const PASSING: Problem['code'][] = ['unavailable', 'storage', 'in-use', 'busy', 'too-many', 'provider-moved']

/** It lies with the host's state and not with the request, so the same request may go through later. */
export const mayPass = ({ code }: Problem): boolean => PASSING.includes(code)
