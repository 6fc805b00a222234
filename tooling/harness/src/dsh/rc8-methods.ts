import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import type { Rpc } from './rpc.ts'

const Page = v.object({ records: v.array(v.object({ event: v.looseObject({ type: v.string(), data: v.unknown() }) })) })
const Listing = v.object({
  items: v.array(v.object({ sessionId: v.string(), parentSessionId: v.optional(v.string()) })),
})

type Payload = Record<string, unknown>

/** Lets a DSH 0.2 take the dotted methods of rc.8, so that one test drives both. Its own methods pass as they are. */
export function withRc8Methods(rpc: Rpc): Rpc {
  const request = (method: string, fields: Payload) => rpc(method, { args: { request: fields } })
  const list = () => rpc('session/list', { args: { _request: {} } })

  const reshaped: Record<string, (payload: Payload) => Promise<unknown>> = {
    'llm.models': () => rpc('session/modelCatalog', { args: {} }),
    'settings.update': (args) => rpc('settings/update', { args }),
    'settings.describe': () => rpc('settings/describe', { args: {} }),
    'session.list': list,
    'session.prompt': (payload) => request('session/prompt', { requestId: randomUUID(), ...payload }),
    'session.create': ({ agentPreset, ...rest }) =>
      request('session/create', { ...rest, agentPreset: agentPreset === 'code' ? 'ptc' : agentPreset }),
    async 'session.history'({ sessionId, maxMessages }) {
      const pageThrough = (throughSeq: number) =>
        request('session/page', { address: { kind: 'session', sessionId }, throughSeq, maxMessages })
      // Short of opening a stream, only this refusal tells where every log ends, one of an older format included.
      const page = await pageThrough(Number.MAX_SAFE_INTEGER).catch((error: Error) => {
        const end = /past cursor (-?\d+)/.exec(error.message)?.[1]
        return end ? pageThrough(Number(end)) : Promise.reject(error)
      })
      return { events: v.parse(Page, page).records }
    },
    async 'subagent.list'({ parentSessionId }) {
      const children = v.parse(Listing, await list()).items.filter((row) => row.parentSessionId === parentSessionId)
      return { entries: children.map(({ sessionId }) => ({ id: sessionId })) }
    },
    'commands/execute'({ args }) {
      const { images = [], ...rest } = args as Payload
      return rpc('commands/execute', { args: { submittedAttachments: images, ...rest } })
    },
  }

  return (method, payload = {}) =>
    reshaped[method]?.({ ...payload }) ??
    (method.includes('.') ? request(method.replace('.', '/'), { ...payload }) : rpc(method, payload))
}
