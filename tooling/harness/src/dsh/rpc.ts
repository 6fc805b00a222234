import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import type { Address } from './login.ts'

/** Calls DSH's own API as its page does. Resolves to the value, and throws on a refusal. */
export type Rpc = (method: string, payload?: object) => Promise<unknown>

const Answer = v.object({
  result: v.variant('ok', [
    v.object({ ok: v.literal(true), value: v.optional(v.unknown()) }),
    v.object({ ok: v.literal(false), error: v.unknown() }),
  ]),
})

export function createRpc({ url, cookie = '' }: Address): Rpc {
  return async (method, payload = {}) => {
    const response = await fetch(`${url}/api/${method}`, {
      method: 'POST',
      // A kept connection would be dead after a restart.
      headers: { 'content-type': 'application/json', connection: 'close', cookie },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    if (!response.ok) throw new Error(`${method} failed with HTTP ${response.status}: ${await response.text()}`)
    const { result } = v.parse(Answer, await response.json())
    if (!result.ok) throw new Error(`${method} was refused: ${JSON.stringify(result.error)}`)
    return result.value
  }
}
