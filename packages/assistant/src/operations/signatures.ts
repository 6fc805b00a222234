import type { Operation, ReplyOf, RequestOf } from '@side-assistant/protocol'

/** Each rejects with a `Refusal` when it is not carried out. `signal` says that the caller has gone. */
export type Operations = {
  [Op in Exclude<Operation, 'watch'>]: (request: RequestOf<Op>, signal?: AbortSignal) => Promise<ReplyOf<Op>>
}
