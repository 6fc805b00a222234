import * as v from 'valibot'
import { Blocks, fileNamesOf, imagesOf, partsOf, textOf } from './content.ts'
import { type Decoder, decoder, replacementOf } from './decoder.ts'
import type { SessionRecord } from './record.ts'
import { FailureShape, OptionalText, read } from './shape.ts'
import { ChunkHolder, decodeChunk, decodeStream, Stream } from './stream.ts'

const UserMessage = v.object({
  id: OptionalText,
  content: Blocks,
  source: v.object({ kind: v.string(), plugin: OptionalText, senderSessionId: OptionalText }),
})

const InboxSplice = v.object({
  target: v.picklist(['next-turn', 'next-step']),
  start: v.number(),
  removedCount: v.optional(v.number(), 0),
  inserted: v.array(UserMessage),
})

/** Tokens that are written to the cache are input too, and can be nearly all of it. */
const Usage = v.pipe(
  v.object({
    inputTokens: v.number(),
    cacheReadTokens: v.optional(v.number(), 0),
    cacheWriteTokens: v.optional(v.number(), 0),
    outputTokens: v.number(),
  }),
  v.transform(({ cacheWriteTokens, ...usage }) => ({ ...usage, inputTokens: usage.inputTokens + cacheWriteTokens })),
)

const Reply = v.object({
  message: v.optional(v.object({ content: Blocks })),
  // Early logs of format 0 have no `message` around the content.
  content: v.optional(v.unknown()),
  interrupted: v.optional(v.boolean(), false),
  usage: v.optional(Usage),
})

/** A packed row is a compact stream record with its fields under `data`. */
const packedRow = (type: string): Decoder => decoder(v.looseObject({}), (run) => decodeStream([{ ...run, type }]))

export const messageEvents: Record<string, Decoder> = {
  'user/message': decoder(UserMessage, ({ id, content, source }, envelope) => {
    const replaced = replacementOf(envelope)
    const parts = partsOf(content)
    const files = fileNamesOf(content)
    const input: SessionRecord = {
      kind: 'input',
      id,
      human: source.kind === 'user' && !replaced,
      source: source.kind === 'plugin' ? (source.plugin ?? source.kind) : source.kind.replace(/^plugin:/, ''),
      text: parts.join('\n\n'),
      parts,
      images: imagesOf(content),
      ...(files.length > 0 && { files }),
      ...(source.senderSessionId && { sender: source.senderSessionId }),
      seq: envelope.seq,
      time: envelope.time,
    }
    return replaced ? [{ kind: 'compaction', throughSeq: replaced.endSeq ?? replaced.end }, input] : [input]
  }),

  'agent/inbox/spliced': decoder(InboxSplice, ({ target, start, removedCount, inserted }, { seq }) => {
    const added = inserted.map(({ content, source }) => ({ human: source.kind === 'user', text: textOf(content) }))
    return [{ kind: 'inbox', queue: target, start, removed: removedCount, added, seq }]
  }),

  'assistant/message': decoder(Reply, ({ message, content, interrupted, usage }, envelope) => {
    if (replacementOf(envelope)) return []
    const blocks = message?.content ?? read(Blocks, content, 'assistant/message content')
    return [{ kind: 'reply', reasoning: textOf(blocks, 'reasoning'), text: textOf(blocks), interrupted, usage }]
  }),

  // The reset keeps a reader that saw this attempt's live frames from holding its text twice.
  'assistant/attempt': decoder(v.object({ stream: Stream }), ({ stream }) => [
    { kind: 'attempt-reset' },
    ...decodeStream(stream).filter((record) => record.kind === 'delta'),
    { kind: 'attempt-failed' },
  ]),

  'assistant/chunk': decoder(ChunkHolder, ({ chunk }) => decodeChunk(chunk)),
  'text-chunks': packedRow('text-chunks'),
  'reasoning-chunks': packedRow('reasoning-chunks'),

  'llm/retry': decoder(v.object({ retry: v.number(), failure: FailureShape }), ({ retry, failure }) => [
    { kind: 'retry', attempt: retry, failure },
  ]),
}
