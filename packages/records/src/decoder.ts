import * as v from 'valibot'
import type { SessionRecord } from './record.ts'
import { OptionalNumber, read } from './shape.ts'

export type Decoder = (event: unknown, type: string) => SessionRecord[]

export interface Envelope {
  seq?: number
  time?: number
  surfaceOp?: string | { end?: number; endSeq?: number }
}

const SurfaceOp = v.optional(v.union([v.string(), v.object({ end: OptionalNumber, endSeq: OptionalNumber })]))

/** Makes the decoder of an event type from the shape of its `data`. */
export function decoder<Data>(
  data: v.GenericSchema<unknown, Data>,
  toRecords: (data: Data, envelope: Envelope) => SessionRecord[],
): Decoder {
  const schema = v.object({ seq: OptionalNumber, time: OptionalNumber, surfaceOp: SurfaceOp, data })
  return (event, type) => {
    const parsed = read(schema, event, `${type} event`)
    return toRecords(parsed.data as Data, parsed)
  }
}

/** A replacing message only changes what the model sees. What happened is in the message it replaces. */
export const replacementOf = ({ surfaceOp }: Envelope) => (typeof surfaceOp === 'object' ? surfaceOp : undefined)
