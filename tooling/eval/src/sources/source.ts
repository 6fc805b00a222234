import type { Reply } from '../reply.ts'
import type { Request } from '../request.ts'

/** Replies to the requests of one batch, one at a time. */
export interface Replier {
  reply(request: Request): Promise<Reply>
  close?(): void
}

/** Where answers or verdicts come from. */
export interface Source {
  /** For the report. */
  name: string
  open(batch: string): Replier
}
