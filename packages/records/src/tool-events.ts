import * as v from 'valibot'
import { Blocks, storedImagesOf, textOf } from './content.ts'
import { type Decoder, decoder, replacementOf } from './decoder.ts'
import { OptionalText, read } from './shape.ts'

const Outcome = v.object({ content: Blocks, isError: v.optional(v.boolean(), false) })
const BareResult = v.object({ callId: v.string(), ...Outcome.entries })
const Result = v.looseObject({
  message: v.optional(v.object({ source: v.object({ callId: v.string() }), ...Outcome.entries })),
})
const DiffMeta = v.object({
  diffs: v.array(v.object({ path: v.string(), oldText: v.nullable(v.string()), newText: v.string() })),
})

/** Early format 0 has no message, formats 0 to 3 nest the outcome in a block, and format 4 has it on the message. */
function unwrapResult(data: v.InferOutput<typeof Result>): v.InferOutput<typeof BareResult> {
  const { message } = data
  if (!message) return read(BareResult, data, 'tool/result event')
  const block = message.content.find(({ type }) => type === 'tool-result')
  const { content, isError } = block ? read(Outcome, block, 'tool-result block') : message
  return { callId: message.source.callId, content, isError }
}

function resultOf(content: v.InferOutput<typeof Blocks>) {
  const images = storedImagesOf(content)
  return { text: textOf(content), ...(images.length > 0 && { images }) }
}

const nestedCall = decoder(
  v.object({ parentCallId: v.string(), subCallId: v.string(), name: v.string(), arguments: v.optional(v.unknown()) }),
  (call) => [
    {
      kind: 'call',
      id: call.subCallId,
      name: call.name,
      arguments: JSON.stringify(call.arguments ?? {}),
      parentId: call.parentCallId,
    },
  ],
)

const nestedResult = decoder(
  v.object({ subCallId: v.string(), ...Outcome.entries }),
  ({ subCallId, content, isError }) => [{ kind: 'result', callId: subCallId, ...resultOf(content), isError }],
)

export const toolEvents: Record<string, Decoder> = {
  'tool/call': decoder(v.object({ callId: v.string(), name: v.string(), arguments: v.string() }), (call) => [
    { kind: 'call', id: call.callId, name: call.name, arguments: call.arguments },
  ]),

  'tool/result': decoder(Result, (data, envelope) => {
    if (replacementOf(envelope)) return []
    const { callId, content, isError } = unwrapResult(data)
    // Each tool owns its `meta`, so another shape is no damage.
    const meta = v.safeParse(DiffMeta, data.meta)
    const diffs = meta.success ? meta.output.diffs : undefined
    return [{ kind: 'result', callId, ...resultOf(content), isError, diffs }]
  }),

  'tool/code-dispatch-start': nestedCall,
  'tool/code-dispatch': nestedResult,
  // Format 3 renamed Code Mode's events.
  'tool/ptc-dispatch-start': nestedCall,
  'tool/ptc-dispatch': nestedResult,

  'approval/asked': decoder(
    v.object({ id: v.string(), toolName: v.string(), callId: OptionalText, reason: v.optional(v.string(), '') }),
    (approval) => [{ kind: 'approval-asked', ...approval }],
  ),
  'approval/decided': decoder(v.object({ id: v.string() }), ({ id }) => [{ kind: 'approval-decided', id }]),
}
