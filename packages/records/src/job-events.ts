import * as v from 'valibot'
import { type Decoder, decoder } from './decoder.ts'
import { OptionalText } from './shape.ts'

const Settled = v.object({
  jobId: v.string(),
  status: v.string(),
  detail: OptionalText,
  toolCall: v.optional(v.object({ callId: v.string() })),
})

export const jobEvents: Record<string, Decoder> = {
  'job/settled': decoder(Settled, ({ jobId, status, detail, toolCall }) => [
    { kind: 'job-end', id: jobId, callId: toolCall?.callId, status, detail },
  ]),
}
